// The order in which facts are taught.
import { addendsOf, operationOf } from "@/lib/tutor/facts";
import { STAGES } from "@/lib/tutor/stages";

/** Adding or taking 0, taking all, and times 0 or 1 follow from a rule, so they say little about the rest of a stage. */
export function followsFromRule(fact: number): boolean {
  return Math.min(...addendsOf(fact)) <= (operationOf(fact) === "times" ? 1 : 0);
}

/** Lowest first. Items that tie keep their order. */
export function sortedBy<T>(items: readonly T[], rank: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, rank: rank(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** The smaller number matters most, since it is how far a child counts on. 0 + 0 is small, but odd to begin with. */
function sizeOf(fact: number): number {
  const [a, b] = addendsOf(fact);
  return a + b === 0 ? 10 : 2 * Math.min(a, b) + Math.max(a, b);
}

const BY_STAGE = STAGES.map(({ facts }) => sortedBy(facts, sizeOf));

/** Stage by stage, and easiest first within each. */
export function factsOfStages(stages: readonly number[]): number[] {
  return BY_STAGE.filter((_, index) => stages.includes(index + 1)).flat();
}

const UP_TO_STAGE = [[], ...STAGES.map(({ number }) => BY_STAGE.slice(0, number).flat())];

export function factsUpTo(stage: number): readonly number[] {
  return UP_TO_STAGE[stage] ?? [];
}

export function factsOfStage(stage: number): readonly number[] {
  return BY_STAGE[stage - 1] ?? [];
}
