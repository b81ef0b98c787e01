// The `gap` option, which Sevens and Yacht share. It is a turn's last question, so the totals that it names are confirmed.
import { z } from "zod";
import type { RuleField } from "@/lib/engine/game";
import type { BoardView } from "@/lib/engine/wire";
import type { Question } from "@/lib/tutor/prompts";
import { activeTotal, bestOf, type Standings } from "./standings";

/** The largest is the most that a child can type. */
const UP_TO = { label: "Largest total in a gap", min: 5, max: 999 };

export const GAP_RULES = {
  gap: z.boolean().default(false),
  gapUpTo: z
    .int(`${UP_TO.label} must be a whole number from ${UP_TO.min} to ${UP_TO.max}.`)
    .min(UP_TO.min)
    .max(UP_TO.max)
    .default(UP_TO.max),
};

export const GAP_FIELDS: RuleField[] = [
  {
    name: "gap",
    label: "Ask for the gap",
    help: "Once a round: “You have 18. Pip has 25. How far apart?” Alone, it is the gap to the score to beat.",
    type: "toggle",
  },
  {
    name: "gapUpTo",
    type: "number",
    ...UP_TO,
    help: "No gap is asked when either total is higher. 20 suits grade 1.",
    when: { name: "gap", is: true },
  },
];

interface WithRules extends Standings {
  rules: { gap: boolean; gapUpTo: number; winner?: BoardView["winner"] };
}

/** The gap between the active seat's total and the best other one. Null when the rules ask none now. */
export function gapQuestion(state: WithRules, dice: number[], highestFace: number): Question<"gap"> | null {
  const { gap, gapUpTo, winner = "highest" } = state.rules;
  const others = state.totals.filter((_, seat) => seat !== state.activeSeat);
  const [total, other] = [activeTotal(state), others.length > 0 ? bestOf(others, winner) : state.scoreToBeat];
  if (!gap || other === undefined || other === total || Math.max(total, other) > gapUpTo) return null;
  return {
    kind: "gap",
    dice,
    highestFace,
    higher: Math.max(total, other),
    lower: Math.min(total, other),
    own: total > other ? "higher" : "lower",
    against: others.length > 0 ? "player" : "scoreToBeat",
  };
}

/** A child has their own gap each round, so the computer's would only make them wait. */
export function botSkips(question: Question): boolean {
  return question.kind === "gap";
}

/** The line of "How to play", if a gap can be asked at this table. */
export function howToPlayGap(
  game: string,
  { rules, totals, scoreToBeat }: WithRules,
): BoardView["howToPlay"] {
  const alone = totals.length === 1;
  if (!rules.gap || (alone && (scoreToBeat ?? Infinity) > rules.gapUpTo)) return [];
  return [{ text: { key: `games.${game}.how.${alone ? "gapAlone" : "gap"}` } }];
}
