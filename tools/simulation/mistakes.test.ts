import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/seeded";
import { causesOf } from "@/lib/reports/causes";
import { chanceOfAtLeast } from "@/lib/reports/guessing";
import { MISTAKES } from "@/lib/tutor/mistakes";
import {
  GUESSERS,
  PLANTED,
  questionsOf,
  shareGivenACause,
  sharesFound,
  wrongAnswersOf,
} from "./wrong-answers";

const sevens = questionsOf("firstSevens");

test("the chance of so many fits is exact", () => {
  expect(chanceOfAtLeast(8, Array<number>(10).fill(0.5))).toBeCloseTo(56 / 1024, 12);
  expect(chanceOfAtLeast(1, [0.1, 0.5])).toBeCloseTo(0.55, 12);
});

test.each(Object.keys(GUESSERS))("at most one guesser in twenty is given a cause: %s", (name) => {
  expect(shareGivenACause(GUESSERS[name], sevens, 40, 100)).toBeLessThanOrEqual(0.05);
});

describe.each([
  "addingStones",
  "addingStonesPast10",
  "takeAwayStones",
  "takeAwayStonesPast10",
  "timesStones",
])("in %s", (preset) => {
  const questions = questionsOf(preset);
  const typists = Object.keys(GUESSERS).filter((name) => /^(Types \d+ to \d+$|Estimates)/.test(name));
  test.each(typists)("at most one guesser in twenty is given a cause: %s", (name) => {
    expect(shareGivenACause(GUESSERS[name], questions, 15, 100)).toBeLessThanOrEqual(0.05);
  });
});

test.each(MISTAKES)("%s is found in at least four children in five within 15 wrong answers", (mistake) => {
  const { preset, rules } = PLANTED[mistake];
  const { found, other } = sharesFound(mistake, questionsOf(preset, rules), 25, 0);
  expect(found).toBeGreaterThanOrEqual(0.8);
  expect(other).toBeLessThanOrEqual(0.05);
});

test("a child with two habits is given both", () => {
  const habits = ["gaveTarget", "numberAfterAddend"] as const;
  const answers = habits.flatMap((habit) =>
    wrongAnswersOf(PLANTED[habit].child, sevens, 15, seededRandom(1)),
  );
  expect(
    causesOf(answers)
      .map(({ mistake }) => mistake)
      .sort(),
  ).toEqual(habits);
});
