import { expect, it } from "vitest";
import { allRolls } from "../testing";
import { CATEGORIES, score } from "./scoring";

const ROLLS = allRolls(5);

it.each([
  ["fives", [3, 4, 5, 5, 5], 15],
  ["ones", [3, 4, 5, 5, 5], 0],
  ["fullHouse", [2, 2, 4, 4, 4], 16],
  ["fullHouse", [4, 4, 4, 4, 4], 0],
  ["fourOfAKind", [4, 4, 4, 4, 4], 20],
  ["littleStraight", [5, 3, 1, 2, 4], 30],
  ["littleStraight", [2, 3, 4, 5, 6], 0],
  ["bigStraight", [6, 5, 4, 3, 2], 30],
  ["yacht", [1, 1, 1, 1, 1], 50],
])("scores %s of %j as %i", (category, dice, points) => {
  expect(score(category, dice, { fourOfAKind: "allDice" })).toBe(points);
});

it.each([
  ["fives", "allDice", 4651, 32400],
  ["fullHouse", "allDice", 300, 5250],
  ["fourOfAKind", "allDice", 156, 2730],
  ["fourOfAKind", "fourDice", 156, 2184],
  ["littleStraight", "allDice", 120, 3600],
  ["bigStraight", "allDice", 120, 3600],
  ["choice", "allDice", 7776, 136080],
  ["yacht", "allDice", 6, 300],
])("scores %s (%s) on %i of all rolls, for %i in all", (category, fourOfAKind, scoring, total) => {
  const scores = ROLLS.map((dice) => score(category, dice, { fourOfAKind })).filter((points) => points > 0);
  expect([scores.length, scores.reduce((a, b) => a + b)]).toEqual([scoring, total]);
});

it("makes the best possible game worth 169.77 on average", () => {
  const key = (dice) => dice.toSorted().join("");
  // Every set of up to five dice, fewest first, with the sets of one die more and one die fewer.
  const keys = [0, 1, 2, 3, 4, 5].flatMap((count) => [...new Set(allRolls(count).map(key))]);
  const sets = keys.map((faces) => [...faces].map(Number));
  const more = sets.map((dice) => [1, 2, 3, 4, 5, 6].map((face) => keys.indexOf(key([...dice, face]))));
  const fewer = sets.map((dice) => dice.map((_, position) => keys.indexOf(key(dice.toSpliced(position, 1)))));
  const firstFull = sets.findIndex((dice) => dice.length === 5);
  const scores = sets.map((dice) => CATEGORIES.map((category) => score(category, dice)));

  const toCome = new Float64Array(2 ** CATEGORIES.length);
  const worth = new Float64Array(sets.length);
  for (let open = 1; open < toCome.length; open++) {
    worth.fill(0);
    for (let set = firstFull; set < sets.length; set++) {
      for (let row = 0; row < CATEGORIES.length; row++) {
        if (open & (1 << row))
          worth[set] = Math.max(worth[set], scores[set][row] + toCome[open ^ (1 << row)]);
      }
    }
    for (let roll = 3; roll >= 1; roll--) {
      for (let set = firstFull - 1; set >= 0; set--)
        worth[set] = more[set].reduce((sum, next) => sum + worth[next], 0) / 6;
      toCome[open] = worth[0];
      for (let set = 1; set < sets.length; set++)
        for (const kept of fewer[set]) worth[set] = Math.max(worth[set], worth[kept]);
    }
  }
  expect(toCome.at(-1)).toBeCloseTo(169.77, 2);
});
