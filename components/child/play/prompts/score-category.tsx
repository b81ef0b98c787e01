import { PLUS, type Drawing } from "./drawing";

export const scoreCategory: Drawing<"scoreCategory"> = {
  input: "number",
  operation: PLUS,
  ask: (_, { rowName, t }) => t("ask.scoreCategory", { category: rowName }),
  sides: (_, { answerBox, rowName }) => [
    [
      <span key="row" className="text-xl md:text-3xl">
        {rowName}
      </span>,
    ],
    answerBox,
  ],
  attributes: ({ category }) => ({ "data-category": category }),
  row: ({ category }) => category,
  instruction: (_, { rowName, t }) => t("score", { category: rowName }),
  onPaper: ({ dice }, { blank, diceRow }) => (
    <>
      {diceRow(dice)} {blank}
    </>
  ),
};
