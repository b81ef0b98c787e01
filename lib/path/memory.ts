// What Pipsum remembers of one child and one fact. `remember` has a twin in SQL, in `lib/server/path/fact-memory.ts`.
import type { Day } from "@/lib/calendar/days";

/** One first try at a fact, in any game. */
export interface Evidence {
  day: Day;
  firstTry: boolean;
  /** Shown as numerals alone, with nothing to count. */
  numerals: boolean;
  milliseconds: number | null;
}

export interface FactMemory {
  asked: number;
  right: number;
  lastOn: Day;
  /** Whether the latest first try was right, even as a repeat on the same day. */
  lastRight: boolean;
  missedOn: Day | null;
  /** Days since the latest miss on which the day's first try was right. The fields below count only these. */
  rightDays: number;
  /** Those of them, other than the first, that were from numerals. */
  numeralDays: number;
  /** The latest of them that was from numerals. */
  numeralsOn: Day | null;
  /** The two shortest times from numerals. They are of different days. */
  bestMs: number | null;
  secondMs: number | null;
}

/** By fact. One that was never asked is absent. */
export type Memories = ReadonlyMap<number, FactMemory>;

const SINCE_A_MISS = { rightDays: 0, numeralDays: 0, numeralsOn: null, bestMs: null, secondMs: null };

/** Evidence must come oldest first. */
export function remember(before: FactMemory | undefined, evidence: Evidence): FactMemory {
  const { day, firstTry, numerals, milliseconds } = evidence;
  const memory: FactMemory = {
    missedOn: null,
    ...SINCE_A_MISS,
    ...before,
    asked: (before?.asked ?? 0) + 1,
    right: (before?.right ?? 0) + Number(firstTry),
    lastOn: day,
    lastRight: firstTry,
  };
  if (!firstTry) return { ...memory, ...SINCE_A_MISS, missedOn: day };
  // The child may only be repeating what they have just seen.
  if (before && before.lastOn >= day) return memory;
  if (!numerals) return { ...memory, rightDays: memory.rightDays + 1 };
  const [bestMs = null, secondMs = null] = [memory.bestMs, memory.secondMs, milliseconds]
    .filter((time) => time !== null)
    .sort((a, b) => a - b);
  return {
    ...memory,
    rightDays: memory.rightDays + 1,
    numeralDays: memory.numeralDays + Number(memory.rightDays > 0),
    numeralsOn: day,
    bestMs,
    secondMs,
  };
}
