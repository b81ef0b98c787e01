import { MULTIPLIED_BY, type Drawing } from "./drawing";

export const times: Drawing<"times"> = {
  input: "number",
  operation: MULTIPLIED_BY,
  ask: ({ groups, size, category }, { rowName, t }) =>
    category
      ? `${t("ask.tapEach", { face: size })} ${t("ask.timesInRow", { category: rowName })}`
      : t("ask.times", { groups, size }),
  detail: ({ groups, size, category }, { spoken }) => (category ? `${spoken([groups, size])}.` : ""),
  sides: ({ groups, size }, { answerBox, counting, emptyPlace, number }) => [
    [
      counting ? (
        <span key="count" data-term={groups} className="flex">
          {emptyPlace}
          <span className="sr-only">{groups}</span>
        </span>
      ) : (
        number(groups, "bg-sky-soft")
      ),
      number(size, "bg-sun-soft"),
    ],
    answerBox,
  ],
  attributes: ({ category }) => ({ "data-category": category }),
  row: ({ category }) => category,
  countsFace: ({ category, size }) => (category ? size : null),
  instruction: (_, { t }) => t("times"),
  onPaper: ({ groups, size }, { blank }) => (
    <>
      {groups} × {size} = {blank}
    </>
  ),
};
