import { MULTIPLIED_BY, type Drawing } from "./drawing";

export const times: Drawing<"times"> = {
  input: "number",
  operation: MULTIPLIED_BY,
  ask: ({ groups, size, category }, { rowName, t }) =>
    category ? t("ask.timesInRow", { category: rowName }) : t("ask.times", { groups, size }),
  detail: ({ groups, size, category }, { spoken }) => (category ? `${spoken([groups, size])}.` : ""),
  sides: ({ groups, size }, { answerBox, number }) => [
    [number(groups, "bg-sky-soft"), number(size, "bg-sun-soft")],
    answerBox,
  ],
  attributes: ({ category }) => ({ "data-category": category }),
  row: ({ category }) => category,
  instruction: (_, { t }) => t("times"),
  onPaper: ({ groups, size }, { blank }) => (
    <>
      {groups} × {size} = {blank}
    </>
  ),
};
