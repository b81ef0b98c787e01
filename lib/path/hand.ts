// The few missed facts that a child works on at once.
import type { TakenStone } from "@/lib/engine/stone";
import { sortedBy } from "./fact-order";
import type { FactMemory, Memories } from "./memory";

export const MOST_IN_HAND = 5;

/** Missed, and not yet right on a later day. */
export function standsMissed(memory: FactMemory | undefined): boolean {
  return memory?.rightDays === 0;
}

export const missesOf = ({ asked, right }: FactMemory): number => asked - right;

/** The hand is not stored. Yesterday's is found again as the facts asked last, put right after a miss, or missed most. */
function byClaim(a: FactMemory, b: FactMemory): number {
  if (a.lastOn !== b.lastOn) return a.lastOn < b.lastOn ? 1 : -1;
  return Number(b.lastRight) - Number(a.lastRight) || missesOf(b) - missesOf(a);
}

/** A fact keeps its place for the whole walk. Any missed after the fifth wait their turn. */
export function handOf(facts: Memories, among: readonly number[], taken: TakenStone[] = []): number[] {
  const practised = taken.filter(({ placement }) => !placement);
  const candidates = [...among, ...practised.map(({ fact }) => fact)];
  const missed = [...new Set(candidates.filter((fact) => standsMissed(facts.get(fact))))]
    .map((fact) => ({ fact, memory: facts.get(fact)! }))
    .sort((a, b) => byClaim(a.memory, b.memory))
    .map(({ fact }) => fact);
  const cameAt = (fact: number): number => {
    const missedAt = taken.findIndex((stone) => stone.fact === fact && !stone.firstTry);
    const index = taken.findIndex((stone, at) => stone.fact === fact && !stone.placement && at >= missedAt);
    return index < 0 ? taken.length : index;
  };
  return sortedBy(missed, cameAt).slice(0, MOST_IN_HAND);
}
