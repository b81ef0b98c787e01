import { expect, it } from "vitest";
import { facesBeside } from "@/lib/tutor/question";
import { allRolls } from "../testing";
import { findGroups } from "./groups";

const ANY = { target: 7, groupSize: "any" };
const PAIRS = { target: 7, groupSize: "pairs" };

function endings(dice, rules) {
  const groups = findGroups(dice, rules);
  if (groups.length === 0) return [dice.toSorted().join(" ")];
  return [...new Set(groups.flatMap((group) => endings(facesBeside(dice, group), rules)))].sort();
}

it("gives every group as positions", () => {
  expect(findGroups([4, 3, 6, 1], ANY)).toEqual([
    [0, 1],
    [2, 3],
  ]);
  expect(findGroups([2, 2, 3, 5], PAIRS)).toEqual([
    [0, 3],
    [1, 3],
  ]);
});

it("lets one die be a group only when any number of dice may", () => {
  expect(findGroups([5, 1], { target: 5, groupSize: "any" })).toEqual([[0]]);
  expect(findGroups([5, 1], { target: 5, groupSize: "pairs" })).toEqual([]);
});

it.each([
  [[4, 3, 6, 2, 1, 1], ANY, ["1 2", "3", "4 6"]],
  [[4, 3, 6, 2, 1, 1], PAIRS, ["1 2"]],
  [[6, 1], ANY, [""]],
  [[6, 2], PAIRS, ["2 6"]],
  [[5, 1, 1, 1, 4, 2], ANY, [""]],
  [[5, 1, 1, 1, 4, 2], PAIRS, ["1 1 1 4"]],
])("can leave of %j under %j only %j", (dice, rules, left) => {
  expect(endings(dice, rules)).toEqual(left);
});

it("agrees with the counts over all 46,656 first rolls", () => {
  const rolls = allRolls(6);
  const without = (rules) => rolls.filter((dice) => findGroups(dice, rules).length === 0).length;
  expect([without(ANY), without(PAIRS)]).toEqual([2483, 5070]);

  const sorted = rolls.map((dice) => dice.toSorted().join(""));
  const open = new Set(
    [...new Set(sorted)].filter((faces) => endings([...faces].map(Number), ANY).length > 1),
  );
  expect(sorted.filter((faces) => open.has(faces))).toHaveLength(22595);
});

it("makes the best possible turn worth 12.21 on average", () => {
  const tallies = [0, 1, 2, 3, 4, 5, 6].map((count) => {
    const tally = new Map();
    for (const faces of allRolls(count).map((dice) => dice.toSorted().join("")))
      tally.set(faces, (tally.get(faces) ?? 0) + 1);
    return [...tally].map(([faces, ways]) => ({
      chance: ways / 6 ** count,
      left: endings([...faces].map(Number), ANY).map((ending) =>
        ending.split(" ").filter(Boolean).map(Number),
      ),
    }));
  });
  let worth = tallies.map(() => 0);
  for (let roll = 0; roll < 3; roll++) {
    const best = (dice) =>
      Math.max(
        worth[dice.length],
        dice.reduce((a, b) => a + b, 0),
      );
    worth = tallies.map((rolls) =>
      rolls.reduce((mean, { chance, left }) => mean + chance * Math.max(...left.map(best)), 0),
    );
  }
  expect(worth[6]).toBeCloseTo(12.21, 2);
});
