import type { Stone } from "@/lib/engine/stone";
import type { StoneView } from "@/lib/engine/wire";
import { HIGHEST_DIGIT, operationOf, termsOf } from "@/lib/tutor/facts";
import type { Question } from "@/lib/tutor/prompts";

/** A larger whole does not fit one ten-frame, so it is told, and shared between a die and the cup. */
const LARGEST_WHOLE_SHOWN = 10;

export function termsAsked({ fact, reversed }: Stone): [number, number] {
  const [a, b] = termsOf(fact);
  return reversed && operationOf(fact) !== "takeAway" ? [b, a] : [a, b];
}

export function layoutOf({ fact }: Stone): StoneView["layout"] {
  const difference = termsOf(fact)[0] > LARGEST_WHOLE_SHOWN ? "cup" : "covered";
  return ({ add: "sum", takeAway: difference, times: "groups" } as const)[operationOf(fact)];
}

export function questionOf(stone: Stone): Question {
  const [a, b] = termsAsked(stone);
  const about = {
    highestFace: HIGHEST_DIGIT,
    ...(!stone.pips && { numerals: true as const }),
    ...(stone.placement && { placement: true as const }),
  };
  switch (layoutOf(stone)) {
    case "sum":
      return { kind: "addLeft", ...about, dice: [a, b], addends: [a, b], step: null };
    case "covered":
      return { kind: "takeAway", ...about, dice: [a], whole: a, part: b };
    case "cup":
      return { kind: "takeAway", ...about, dice: [b], whole: a, part: b };
    case "groups":
      return { kind: "times", ...about, dice: [a, b], groups: a, size: b };
  }
}
