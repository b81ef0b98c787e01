import { sum } from "@/lib/tutor/question";
import { smallSum } from "../coach/example";
import { PLUS, type Drawing } from "./drawing";

export const addToTotal: Drawing<"addToTotal"> = {
  input: "number",
  afterScoring: true,
  operation: PLUS,
  ask: (_, { t }) => t("ask.addToTotal"),
  detail: ({ total, turnScore }, { spoken }) => `${spoken([total, turnScore])}.`,
  sides: ({ total, turnScore }, { answerBox, number }) => [
    [number(total, "bg-sky-soft"), number(turnScore, "bg-sun-soft")],
    answerBox,
  ],
  example: ({ total, turnScore }) => smallSum("result", (terms) => sum(terms) !== total + turnScore),
  instruction: (_, { t }) => t("total"),
  onPaper: ({ total, turnScore }, { blank }) => (
    <>
      {total} + {turnScore} = {blank}
    </>
  ),
};
