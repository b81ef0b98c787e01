import { expect, it } from "vitest";
import { figuresOf, simulate } from "./path/figures";

it("reaches the path's figures with a few made-up children of each kind", () => {
  const figures = figuresOf(simulate({ seed: 1, children: 4, days: 40 }));
  const slow = figures.find(({ name }) => name === "slow");
  expect(figures).toHaveLength(8);
  expect(figures.filter((figure) => !figure.reached && figure !== slow)).toEqual([]);
  // Four pairs of twins are too few to compare their headway, which the full run does.
  expect(slow?.measured.daysApart).toBe(0);
});
