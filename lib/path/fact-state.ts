import { addendsOf } from "@/lib/tutor/facts";
import type { FactMemory, Memories } from "./memory";

/** In rising order. */
export const FACT_STATES = ["notAsked", "learning", "known", "quick"] as const;
export type FactState = (typeof FACT_STATES)[number];

/** What a teacher has set for one child. */
export interface Supports {
  /** Stones always show pips, and facts become known with them. */
  keepPips: boolean;
  /** No fact is called quick. */
  quickOff: boolean;
}

const QUICK_MS = 3000;
/** Time to read the easiest facts. The rest of the time that a child takes for them is typing. */
const READING_MS = 700;
const USUAL_TYPING_MS = 1000;
const LONGEST_TYPING_MS = 2500;
const FEWEST_FOR_TYPING = 3;

/** How long this child takes to enter a number, judged by facts with a 0 or a 1, which need no working out. */
export function typingTime(facts: Memories): number {
  const times = [...facts]
    .flatMap(([fact, { bestMs }]) => (bestMs !== null && Math.min(...addendsOf(fact)) <= 1 ? bestMs : []))
    .sort((a, b) => a - b);
  if (times.length < FEWEST_FOR_TYPING) return USUAL_TYPING_MS;
  const median = times[Math.floor(times.length / 2)] ?? 0;
  return Math.min(Math.max(0, median - READING_MS), LONGEST_TYPING_MS);
}

export function isKnown(memory: FactMemory | undefined, { keepPips }: Supports): boolean {
  return memory !== undefined && (memory.numeralDays > 0 || (keepPips && memory.rightDays > 1));
}

/** Gives the state of any of this child's facts. */
export function factStates(facts: Memories, supports: Supports): (fact: number) => FactState {
  const quickMs = QUICK_MS + typingTime(facts);
  return (fact) => {
    const memory = facts.get(fact);
    if (!memory) return "notAsked";
    if (!isKnown(memory, supports)) return "learning";
    return !supports.quickOff && (memory.secondMs ?? Infinity) <= quickMs ? "quick" : "known";
  };
}
