// What the fact maps show, for a child and for a class.
import { PRESETS } from "@/lib/games";
import { addendsOf, HIGHEST_DIGIT, isAdditionFact } from "@/lib/tutor/facts";
import type { Count } from "./accuracy";

/** One child's first tries at one fact, in any game. */
export interface ChildFact extends Count {
  fact: number;
  state: "notAsked" | "learning" | "known" | "quick";
  lastOn: string;
  /** It was missed, and has not become known since. */
  missed: boolean;
}

/** The counts are of children. */
export interface ClassFact {
  fact: number;
  asked: number;
  /** Quick ones included. */
  known: number;
  missed: number;
}

const FACTS_TO_PRACTICE = 5;

export const knows = ({ state }: ChildFact): boolean => state === "known" || state === "quick";

export function poolFacts(ofChildren: ChildFact[]): ClassFact[] {
  const pooled = new Map<number, ClassFact>();
  for (const each of ofChildren) {
    const { asked = 0, known = 0, missed = 0 } = pooled.get(each.fact) ?? {};
    pooled.set(each.fact, {
      fact: each.fact,
      asked: asked + 1,
      known: known + Number(knows(each)),
      missed: missed + Number(each.missed),
    });
  }
  return [...pooled.values()].sort((a, b) => a.fact - b.fact);
}

/** The facts that most children have missed and do not know yet. */
export function hardestForClass(facts: ClassFact[]): ClassFact[] {
  return facts
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || a.fact - b.fact)
    .slice(0, FACTS_TO_PRACTICE);
}

/** The facts that a child has missed most often, of those not known yet. */
export function hardestForChild(facts: ChildFact[]): ChildFact[] {
  return facts
    .filter(({ missed }) => missed)
    .sort((a, b) => b.asked - b.right - (a.asked - a.right) || a.fact - b.fact)
    .slice(0, FACTS_TO_PRACTICE);
}

/** The easiest preset whose practice dice reach the sums among these facts. Dice ask no sum with a 0. */
export function presetForFacts(facts: number[]): string | undefined {
  const sums = facts.filter((fact) => isAdditionFact(fact) && addendsOf(fact)[0] > 0);
  if (sums.length === 0) return undefined;
  const suited = PRESETS.find(
    ({ facts: asks }) =>
      asks && sums.every((fact) => addendsOf(fact)[1] <= asks.upTo && !asks.except?.includes(fact)),
  );
  return (suited ?? PRESETS.find(({ facts: asks }) => asks?.upTo === HIGHEST_DIGIT))?.id;
}
