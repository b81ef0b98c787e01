// Questions as the games ask them, for tests of mistakes, hints and skills.
import type { Question } from "@/lib/tutor/prompts";
import type { Answer, GroupSize } from "@/lib/tutor/question";
import { findGroups } from "./sevens/groups";
import { scoringOf, type Category, type ScoringRules } from "./yacht/scoring";

export const NONE_LEFT: Answer = { type: "noneLeft" };
export const typed = (value: number): Answer => ({ type: "number", value });
export const tapped = (...positions: number[]): Answer => ({ type: "group", positions });

const about = (dice: number[]): { dice: number[]; highestFace: number } => ({
  dice,
  highestFace: Math.max(6, ...dice),
});

export function findGroup(dice: number[], target = 7, groupSize: GroupSize = "any"): Question<"findGroup"> {
  return {
    kind: "findGroup",
    ...about(dice),
    target,
    groupSize,
    groups: findGroups(dice, { target, groupSize }),
  };
}

export function addLeft(...dice: number[]): Question<"addLeft"> {
  return { kind: "addLeft", ...about(dice), addends: dice, step: null };
}

/** The step that adds the die at `position` to those before it. */
export function addStep(dice: number[], position: number): Question<"addLeft"> {
  const before = [...dice.keys()].slice(0, position);
  const soFar = dice.slice(0, position).reduce((total, face) => total + face, 0);
  const step = position === 1 ? { summed: [], adding: [0, 1] } : { summed: before, adding: [position] };
  return { kind: "addLeft", ...about(dice), addends: [soFar, dice[position] ?? 0], step };
}

export function missingPartner(have: number, target: number): Question<"missingPartner"> {
  return { kind: "missingPartner", ...about([have]), position: 0, have, target };
}

export function scoreCategory(
  category: Category,
  dice: number[],
  rules: ScoringRules = {},
): Question<"scoreCategory"> {
  return { kind: "scoreCategory", ...about(dice), category, ...scoringOf(category, dice, rules) };
}

export function addToTotal(total: number, turnScore: number): Question<"addToTotal"> {
  return { kind: "addToTotal", ...about([]), total, turnScore };
}

/** Every roll of `count` dice, once for each set of faces, largest first. */
export function everyRoll(count: number, highestFace: number): number[][] {
  if (count === 0) return [[]];
  return Array.from({ length: highestFace }, (_, index) => index + 1).flatMap((face) =>
    everyRoll(count - 1, face).map((rest) => [face, ...rest]),
  );
}

export function takeAway(whole: number, part: number): Question<"takeAway"> {
  return { kind: "takeAway", dice: [part], highestFace: 9, whole, part };
}

export function gap(higher: number, lower: number): Question<"gap"> {
  return { kind: "gap", ...about([]), higher, lower };
}

export function times(groups: number, size: number): Question<"times"> {
  return { kind: "times", dice: [groups, size], highestFace: 9, groups, size };
}

export function stoneSum(a: number, b: number): Question<"addLeft"> {
  return { ...addLeft(a, b), highestFace: 9 };
}

/** Each fact in each order, with pips and in numerals. */
export function everyStone(): Question<"addLeft" | "takeAway" | "times">[] {
  const digits = [...Array(10).keys()];
  return digits
    .flatMap((a) => digits.flatMap((b) => [stoneSum(a, b), takeAway(a + b, a), times(a, b)]))
    .flatMap((question) => [question, { ...question, numerals: true as const }]);
}

export function everyGap(highest: number): Question<"gap">[] {
  const below = (limit: number): number[] => [...Array(limit).keys()];
  return below(highest + 1).flatMap((higher) => below(higher).map((lower) => gap(higher, lower)));
}
