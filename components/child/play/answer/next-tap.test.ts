import { expect, test } from "vitest";
import { nextTap } from "./next-tap";

const tap = (solution, draft) =>
  nextTap({ view: { prompt: { hint: { solution } } }, draft, input: "number" });

test("nothing is pointed at before the worked answer", () => {
  expect(tap(null, { typed: "" })).toBeNull();
});

test("the hand leads through a number digit by digit, and back from a slip", () => {
  const taps = ["", "2", "20", "21"].map((typed) => tap({ type: "number", value: 20 }, { typed }));
  expect(taps).toEqual(["key 2", "key 0", "check", "erase"]);
});

test("the hand leads through a group die by die, letting go of a stray one first", () => {
  const taps = [[], [3], [3, 0], [3, 1]].map((positions) =>
    tap({ type: "group", positions: [1, 3] }, { positions }),
  );
  expect(taps).toEqual(["die 1", "die 1", "die 0", "check"]);
});
