import { MINUS, type Drawing } from "./drawing";

export const takeAway: Drawing<"takeAway"> = {
  input: "number",
  operation: MINUS,
  ask: ({ whole, part }, { t }) => t("ask.takeAway", { whole, part }),
  sides: ({ whole, part }, { answerBox, number }) => [
    [number(whole, "bg-sky-soft"), number(part, "bg-sun-soft")],
    answerBox,
  ],
  instruction: (_, { t }) => t("takeAway"),
  onPaper: ({ whole, part }, { blank }) => (
    <>
      {whole} − {part} = {blank}
    </>
  ),
};
