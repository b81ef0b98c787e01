import { expect, it } from "vitest";
import { factOfDifference, FACTS, factText, resultOf, subtractionFact, timesFact } from "./facts";
import { stageOfFact, STAGES } from "./stages";

it("the stages share out the 210 facts", () => {
  expect(STAGES.map(({ facts }) => facts.length)).toEqual([12, 21, 14, 9, 43, 8, 12, 12, 24, 34, 11, 10]);
  expect(STAGES.flatMap(({ facts }) => facts).toSorted((a, b) => a - b)).toEqual(FACTS);
  expect(new Set(FACTS.map(factText)).size).toBe(210);
});

it.each([
  [34, "3 + 4", 7, 4],
  [78, "7 + 8", 15, 6],
  [subtractionFact(7, 3), "7 − 3", 4, 5],
  [subtractionFact(7, 4), "7 − 4", 3, 5],
  [subtractionFact(13, 8), "13 − 8", 5, 9],
  [timesFact(5, 4), "4 × 5", 20, 10],
  [timesFact(6, 4), "4 × 6", 24, 11],
])("fact %i is %s = %i, in stage %i", (fact, text, result, stage) => {
  expect([factText(fact), resultOf(fact), stageOfFact(fact)]).toEqual([text, result, stage]);
});

it("a difference is a fact only if it undoes a sum of two digits", () => {
  expect([factOfDifference(18, 9), factOfDifference(12, 2), factOfDifference(15, 10)]).toEqual([
    199,
    null,
    null,
  ]);
});
