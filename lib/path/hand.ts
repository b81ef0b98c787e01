// The few missed facts that a child works on at once.
import type { TakenStone } from "@/lib/engine/stone";
import { sortedBy } from "./fact-order";
import type { FactMemory, Memories } from "./memory";

export const MOST_IN_HAND = 5;

/** Missed, and not yet right on a later day. */
export function standsMissed(memory: FactMemory | undefined): boolean {
  return memory?.rightDays === 0;
}

/** The hand is not stored. Yesterday's is found again as the facts asked last, put right after a miss, or missed most. */
function byClaim(a: FactMemory, b: FactMemory): number {
  if (a.lastOn !== b.lastOn) return a.lastOn < b.lastOn ? 1 : -1;
  return Number(b.lastRight) - Number(a.lastRight) || b.asked - b.right - (a.asked - a.right);
}

/** A fact keeps its place for the whole walk. Any missed after the fifth wait their turn. */
export function handOf(facts: Memories, among: readonly number[], taken: TakenStone[] = []): number[] {
  const practised = taken.filter(({ placement }) => !placement);
  const missed = [...new Set([...among, ...practised.map(({ fact }) => fact)])]
    .flatMap((fact) => {
      const memory = facts.get(fact);
      return memory && standsMissed(memory) ? { fact, memory } : [];
    })
    .sort((a, b) => byClaim(a.memory, b.memory))
    .map(({ fact }) => fact);
  const cameAt = (fact: number): number =>
    [
      practised.findIndex((stone) => stone.fact === fact && !stone.firstTry),
      practised.findIndex((stone) => stone.fact === fact),
    ].find((index) => index >= 0) ?? practised.length;
  return sortedBy(missed, cameAt).slice(0, MOST_IN_HAND);
}
