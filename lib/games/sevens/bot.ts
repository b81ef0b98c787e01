import type { Move } from "@/lib/engine/wire";
import { facesBeside, sum } from "@/lib/tutor/question";
import { findGroups } from "./groups";
import type { SevensRules } from "./rules";
import type { SevensState } from "./turn";

/** The dice's sum, negated when the lowest total wins, so that the bot can always prefer more. */
function worth(dice: number[], rules: SevensRules): number {
  return rules.winner === "highest" ? sum(dice) : -sum(dice);
}

function bestWorthLeft(dice: number[], rules: SevensRules): number {
  const groups = findGroups(dice, rules);
  if (groups.length === 0) return worth(dice, rules);
  return Math.max(...groups.map((group) => bestWorthLeft(facesBeside(dice, group), rules)));
}

/** The group to take out that leaves the best sum in the end. */
export function bestGroup(dice: number[], rules: SevensRules): number[] | undefined {
  return findGroups(dice, rules)
    .map((group) => ({ group, left: bestWorthLeft(facesBeside(dice, group), rules) }))
    .sort((a, b) => b.left - a.left || a.group.length - b.group.length)[0]?.group;
}

/** The expected worth of a roll of `count` dice. It visits each sorted roll once: `dice` are the faces so far, and `chance` their probability. */
function meanWorth(dice: number[], count: number, rules: SevensRules, chance: number): number {
  if (dice.length === count) return chance * bestWorthLeft(dice, rules);
  let mean = 0;
  for (let face = dice.at(-1) ?? 1; face <= rules.highestFace; face++) {
    const alike = dice.filter((other) => other === face).length + 1;
    mean += meanWorth(
      [...dice, face],
      count,
      rules,
      (chance * (dice.length + 1)) / alike / rules.highestFace,
    );
  }
  return mean;
}

const means = new Map<string, number>();

function meanWorthOfRoll(count: number, rules: SevensRules): number {
  const key = [count, rules.target, rules.highestFace, rules.groupSize, rules.winner].join();
  const mean = means.get(key) ?? meanWorth([], count, rules, 1);
  means.set(key, mean);
  return mean;
}

/** Rolls again when one more roll would be better on average. It ignores the others' scores, so it can be beaten. */
export function botMove({ turn, rules }: SevensState): Move {
  const stops =
    turn.phase === "choose" && worth(turn.dice, rules) >= meanWorthOfRoll(turn.dice.length, rules);
  return { type: stops ? "stop" : "roll" };
}
