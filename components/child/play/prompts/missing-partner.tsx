import { smallSum } from "../coach/example";
import { PLUS, type Drawing } from "./drawing";

export const missingPartner: Drawing<"missingPartner"> = {
  input: "number",
  operation: PLUS,
  ask: ({ have, target }, { t }) => t("ask.missingPartner", { have, target }),
  sides: (asked, { answerBox, die, target }) => [[die(asked.have), answerBox], target(asked.target)],
  highlight: ({ position }) => ({ dice: [position], counted: [] }),
  example: ({ have, target }) => smallSum("secondTerm", ([, partner]) => partner !== target - have),
  instruction: ({ target }, { t }) => t("missing", { target }),
  onPaper: ({ have, target }, { blank, term }) => (
    <>
      {term(have)} + {blank} = {target}
    </>
  ),
};
