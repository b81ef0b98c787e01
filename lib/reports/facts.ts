import { PRESETS } from "@/lib/games";
import { addendsOf } from "@/lib/tutor/facts";
import { percent, wilson, type Count } from "./accuracy";

export const ADDENDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** One fact comes up seldom, so it is judged on fewer prompts than a skill. */
export const ENOUGH_FOR_A_FACT = 5;

const FACTS_TO_PRACTICE = 5;

export type FactState = "unasked" | "thin" | "weak" | "shaky" | "known";

export function factState(count: Count): FactState {
  // Judged on the rounded percentage, so that a cell's color always agrees with the number in it.
  const share = percent(count);
  if (share === null) return "unasked";
  if (count.asked < ENOUGH_FOR_A_FACT) return "thin";
  return share >= 85 ? "known" : share >= 65 ? "shaky" : "weak";
}

/** The facts most surely not known yet. */
export function weakestFacts(facts: Map<number, Count>): [number, Count][] {
  return [...facts]
    .filter(([, count]) => ["weak", "shaky"].includes(factState(count)))
    .sort(([factA, a], [factB, b]) => wilson(a).high - wilson(b).high || factA - factB)
    .slice(0, FACTS_TO_PRACTICE);
}

// A test holds that there is one.
export const PRESET_WITH_EVERY_FACT = PRESETS.find(({ facts }) => facts?.upTo === ADDENDS.at(-1))!;

/** The easiest preset whose dice reach the facts that most need practice, or else all those asked. */
export function presetForFacts(facts: Map<number, Count>): string {
  const weakest = weakestFacts(facts);
  const wanted = (weakest.length > 0 ? weakest : [...facts]).map(([fact]) => fact);
  const suited = PRESETS.find(
    ({ facts: asks }) =>
      asks && wanted.every((fact) => addendsOf(fact)[1] <= asks.upTo && !asks.except?.includes(fact)),
  );
  return (suited ?? PRESET_WITH_EVERY_FACT).id;
}
