import type { Standing } from "./level";
import type { Skill } from "./skills";

/** What a child's recent work says of them. */
export interface Learner {
  skills: Record<Skill, Pick<Standing, "asked" | "right">>;
  /** Addition facts, as `factOf` names them, whose latest first try was wrong. */
  missedFacts: number[];
}

/** Missed facts are looked for in this many of a child's latest prompts. */
export const FACT_MEMORY = 60;

/** `recent` is oldest first. A fact is forgiven as soon as it is answered rightly. */
export function missedFactsOf(recent: readonly { fact: number | null; firstTry: boolean }[]): number[] {
  const latest = new Map(recent.map(({ fact, firstTry }) => [fact, firstTry]));
  return [...latest].flatMap(([fact, firstTry]) => (fact === null || firstTry ? [] : fact));
}
