// When a fact that has been right comes back.
import { daysBetween, type Day } from "@/lib/calendar/days";
import type { PathChild } from "./child";
import { sortedBy } from "./fact-order";
import { factStates, type Supports } from "./fact-state";
import type { FactMemory } from "./memory";

export type Recall = Pick<PathChild, "today" | "facts" | "supports">;

/** Days until a fact comes back: before it is known, once it is, and after each right review. */
const GAPS = [1, 2, 4, 8, 14];
const QUICK_GAPS = [1, 4, 14, 30, 60];

/** The day of the latest right answer that could make the fact known. Games show pips, so they put off no review. */
export function provedOn(memory: FactMemory | undefined, { keepPips }: Supports): Day | null {
  if (!memory || memory.rightDays === 0) return null;
  return keepPips ? memory.lastOn : memory.numeralsOn;
}

/** Right days that count toward being known, other than the first. */
export function timesProved(memory: FactMemory, { keepPips }: Supports): number {
  return keepPips ? Math.max(0, memory.rightDays - 1) : memory.numeralDays;
}

export interface Review {
  fact: number;
  /** Days since it fell due. Negative until then. */
  overdue: number;
}

/** Those of these facts that have been proved and were not asked today, longest overdue first. */
export function reviewsOf({ facts, supports, today }: Recall, among: readonly number[]): Review[] {
  const stateOf = factStates(facts, supports);
  const reviews: Review[] = [];
  for (const fact of among) {
    const memory = facts.get(fact);
    const proved = provedOn(memory, supports);
    if (!memory || proved === null || memory.lastOn >= today) continue;
    const gaps = stateOf(fact) === "quick" ? QUICK_GAPS : GAPS;
    const gap = gaps[timesProved(memory, supports)] ?? Math.max(...gaps);
    reviews.push({ fact, overdue: daysBetween(proved, today) - gap });
  }
  return sortedBy(reviews, ({ overdue }) => -overdue);
}
