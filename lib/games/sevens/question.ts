import type { Question } from "@/lib/tutor/prompts";
import { facesAt, sum } from "@/lib/tutor/question";
import { gapQuestion } from "../gap";
import { totalQuestion } from "../standings";
import { findGroups } from "./groups";
import { addsInSteps, belowTarget, type SevensState } from "./turn";

function sumQuestion(state: SevensState): Question<"addLeft"> {
  const { dice, stepsDone } = state.turn;
  const about = { kind: "addLeft", dice, highestFace: state.rules.highestFace } as const;
  if (!addsInSteps(state)) return { ...about, addends: dice, step: null };

  const largestFirst = [...dice.keys()].sort((a, b) => (dice[b] ?? 0) - (dice[a] ?? 0));
  const soFar = largestFirst.slice(0, stepsDone + 1);
  const next = largestFirst.slice(stepsDone + 1, stepsDone + 2);
  const step =
    stepsDone === 0 ? { summed: [], adding: [...soFar, ...next] } : { summed: soFar, adding: next };
  return { ...about, addends: [sum(facesAt(dice, soFar)), ...facesAt(dice, next)], step };
}

function partnerQuestion(state: SevensState): Question<"missingPartner"> {
  const { dice } = state.turn;
  const { highestFace, target } = state.rules;
  const candidates = belowTarget(state);
  // The dice are already in random order, so choosing by turn number varies the fact without another roll.
  const position = candidates[state.turnsPlayed % candidates.length] ?? 0;
  return { kind: "missingPartner", dice, highestFace, position, have: dice[position] ?? 0, target };
}

export function question(state: SevensState): Question | null {
  const { dice, phase } = state.turn;
  const { highestFace, target, groupSize } = state.rules;
  switch (phase) {
    case "find":
      return {
        kind: "findGroup",
        dice,
        highestFace,
        target,
        groupSize,
        groups: findGroups(dice, state.rules),
      };
    case "add":
      return sumQuestion(state);
    case "partner":
      return partnerQuestion(state);
    case "total":
      return totalQuestion(state, dice, highestFace, sum(dice));
    case "gap":
      return gapQuestion(state, dice, highestFace);
    default:
      return null;
  }
}
