import { expect, test } from "vitest";
import {
  accuracy,
  accuracyText,
  isThin,
  lowestFirst,
  percent,
  pooled,
  wilson,
  figuresShown,
  forEachPart,
} from "./accuracy";

const of = (right: number, asked: number) => ({ right, asked });

test("accuracy is shown with its count", () => {
  expect(accuracyText(of(18, 24))).toBe("75% (18 of 24)");
  expect(accuracyText(of(1500, 2000))).toBe("75% (1,500 of 2,000)");
});

test("no prompts is no data, never 0%", () => {
  expect(accuracy(of(0, 0))).toBeNull();
  expect(accuracyText(of(0, 0))).toBe("no data");
  expect(accuracyText(of(0, 4))).toBe("0% (0 of 4)");
});

test("rounding never hides a miss or a right answer", () => {
  expect([of(999, 1000), of(1, 1000), of(7, 7)].map(percent)).toEqual([99, 1, 100]);
});

test("a class pools its prompts instead of averaging its children", () => {
  expect(percent(pooled([of(1, 1), of(0, 9)]))).toBe(10);
});

test.each([
  [3, 3, 0.4385, 1],
  [46, 50, 0.8116, 0.9685],
  [0, 20, 0, 0.1611],
])("the Wilson interval of %i of %i runs from %f to %f", (right, asked, low, high) => {
  expect(wilson(of(right, asked))).toEqual({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
});

test("3 of 3 is too few to rank, and the others rank by the figure shown", () => {
  expect(isThin(of(3, 3))).toBe(true);
  expect([of(0, 0), of(3, 3), of(46, 50), of(10, 10), of(20, 50)].sort(lowestFirst)).toEqual([
    of(20, 50),
    of(46, 50),
    of(10, 10),
    of(3, 3),
    of(0, 0),
  ]);
});

test("a child with no miss never comes before one with misses, and of equals the less proven is first", () => {
  expect([of(40, 40), of(17, 17), of(34, 36)].sort(lowestFirst)).toEqual([
    of(34, 36),
    of(17, 17),
    of(40, 40),
  ]);
});

test("the figures shown lead with the arithmetic, and leave out parts with no prompts", () => {
  const shownFor = (...asked: string[]) =>
    figuresShown(forEachPart((part) => ({ right: 0, asked: Number(asked.includes(part)) })));
  expect(shownFor("adding", "finding")).toEqual(["adding", undefined, "finding"]);
  expect(shownFor("multiplying", "rules")).toEqual(["multiplying", undefined, "rules"]);
  expect(shownFor("finding")).toEqual(["arithmetic", undefined, "finding"]);
  expect(shownFor("adding", "subtracting", "finding")).toEqual([
    "arithmetic",
    "adding",
    "subtracting",
    undefined,
    "finding",
  ]);
});
