import { MINUS, type Drawing } from "./drawing";

export const gap: Drawing<"gap"> = {
  input: "number",
  afterScoring: true,
  operation: MINUS,
  ask({ higher, lower, own, against = "player" }, { t, playAlong }) {
    // Neither total need be that of a child who plays along.
    if (!own || playAlong) return t("ask.gap", { higher, lower });
    const [yours, other] = own === "higher" ? [higher, lower] : [lower, higher];
    return t("ask.ownGap", { yours, other, against });
  },
  sides: ({ higher, lower }, { answerBox, number }) => [
    [number(higher, "bg-sky-soft"), number(lower, "bg-sun-soft")],
    answerBox,
  ],
  // The dice are no part of this question, so they fade.
  highlight: () => ({ dice: [], counted: [] }),
  instruction: (_, { t }) => t("gap"),
  onPaper: ({ higher, lower }, { blank }) => (
    <>
      {higher} − {lower} = {blank}
    </>
  ),
};
