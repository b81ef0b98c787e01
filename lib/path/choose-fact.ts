// Which fact a stone asks, once it is settled what the child is working on.
import { pick, type Random } from "@/lib/engine/seeded";
import type { TakenStone } from "@/lib/engine/stone";
import { stageOf, stageOfFact } from "@/lib/tutor/stages";
import { sortedBy } from "./fact-order";
import { isKnown } from "./fact-state";
import { missesOf, standsMissed } from "./hand";
import { provedOn, reviewsOf, type Recall } from "./review";

/** What one stone is chosen from. Lists of facts are easiest first. */
export interface Lesson {
  child: Recall;
  taken: TakenStone[];
  /** The facts to be learned now. */
  current: readonly number[];
  /** The facts of earlier stages. */
  earlier: readonly number[];
  /** Facts of later stages, which are only reviewed, if they are known. */
  later: readonly number[];
  /** The child is to practise the current facts even if they are known. */
  revisit: boolean;
  hand: number[];
  /** No new fact is brought in while this many are in hand. */
  room: number;
  random: Random;
}

type Source = (lesson: Lesson) => number | undefined;

/** Other stones between a miss and its repeat, and between that and one more from numerals. */
const STONES_BEFORE_REPEAT = 2;
const STONES_BEFORE_NUMERALS = 4;
/** A fact that is still missed after this many stones rests until tomorrow. */
const MOST_ASKS = 3;
/** A choice among the first few keeps the order from being guessed, as 1 + 1, 1 + 2, 1 + 3 could be. */
const FEW = 4;

const oneOfFirst = (facts: number[], random: Random): number | undefined => pick(facts.slice(0, FEW), random);

function stonesSince({ taken }: Lesson, fact: number): number {
  const index = taken.findLastIndex((stone) => stone.fact === fact);
  return index < 0 ? Number.MAX_SAFE_INTEGER : taken.length - 1 - index;
}

const asksOf = ({ taken }: Lesson, fact: number): number =>
  taken.filter((stone) => stone.fact === fact).length;
const askedToday = ({ child }: Lesson, fact: number): boolean =>
  (child.facts.get(fact)?.lastOn ?? "") >= child.today;
const hasRoom = ({ hand, room }: Lesson): boolean => hand.length < room;

const justMissed: Source = (lesson) =>
  lesson.hand.find(
    (fact) =>
      askedToday(lesson, fact) &&
      !lesson.child.facts.get(fact)?.lastRight &&
      stonesSince(lesson, fact) >= STONES_BEFORE_REPEAT &&
      asksOf(lesson, fact) < MOST_ASKS,
  );

const missedBefore: Source = (lesson) => lesson.hand.find((fact) => !askedToday(lesson, fact));

const putRightWithPips: Source = (lesson) =>
  lesson.hand.find(
    (fact) =>
      lesson.taken.findLast((stone) => stone.fact === fact)?.pips &&
      stonesSince(lesson, fact) >= STONES_BEFORE_NUMERALS &&
      asksOf(lesson, fact) < MOST_ASKS,
  );

/** A fact of the stage that has been right on one day, and needs another. */
const nearlyKnown: Source = (lesson) => {
  const { facts, supports } = lesson.child;
  const waiting = lesson.current.filter((fact) => {
    const memory = facts.get(fact);
    return memory && !standsMissed(memory) && !isKnown(memory, supports) && !askedToday(lesson, fact);
  });
  return pick(waiting, lesson.random);
};

/** Where a teacher chose several stages, each gets its share. */
const newFact: Source = (lesson) => {
  const unasked = hasRoom(lesson) ? lesson.current.filter((fact) => !lesson.child.facts.has(fact)) : [];
  const any = pick(unasked, lesson.random);
  if (any === undefined) return undefined;
  const { facts } = stageOf(stageOfFact(any));
  return oneOfFirst(
    unasked.filter((fact) => facts.includes(fact)),
    lesson.random,
  );
};

/** A fact that placement skipped, or that only games have asked. The latest stages come first, as gaps are likeliest there. */
const skipped: Source = (lesson) => {
  const { facts, supports } = lesson.child;
  if (!hasRoom(lesson)) return undefined;
  const unproved = lesson.earlier.filter((fact) => {
    const memory = facts.get(fact);
    return provedOn(memory, supports) === null && !standsMissed(memory) && !askedToday(lesson, fact);
  });
  return oneOfFirst(unproved.reverse(), lesson.random);
};

function reviewsDueWithin(days: number): Source {
  return ({ child, earlier, current, later }) => {
    const known = later.filter((fact) => isKnown(child.facts.get(fact), child.supports));
    const [first] = reviewsOf(child, [...current, ...known, ...earlier]);
    return first && first.overdue >= -days ? first.fact : undefined;
  };
}

const dueReview = reviewsDueWithin(0);
const earlyReview = reviewsDueWithin(Infinity);

const revisited: Source = ({ child, current, revisit }) =>
  revisit ? reviewsOf(child, current)[0]?.fact : undefined;

/** With nothing else to ask: whatever has waited longest in this walk. */
function repeat(lesson: Lesson): number {
  const { child, earlier, current, hand, random } = lesson;
  const right = [...earlier, ...current].filter((fact) => (child.facts.get(fact)?.rightDays ?? 0) > 0);
  const waited = sortedBy([...right, ...hand], (fact) => -stonesSince(lesson, fact));
  return pick(waited.slice(0, Math.ceil(waited.length / 3)), random) ?? current[0] ?? 0;
}

function firstOf(lesson: Lesson, sources: Source[]): number {
  for (const source of sources) {
    const fact = source(lesson);
    if (fact !== undefined) return fact;
  }
  return repeat(lesson);
}

/** One of the known facts that the child misses least. With none known yet, one of the smallest. */
const sureFact: Source = (lesson) => {
  const { child, earlier, current, random } = lesson;
  const offered = [...earlier, ...current].filter(
    (fact) => stonesSince(lesson, fact) >= STONES_BEFORE_REPEAT,
  );
  const doubt = (fact: number): number => {
    const memory = child.facts.get(fact);
    return memory ? (missesOf(memory) + 1) / (memory.asked + 2) : 1;
  };
  const proved = offered.filter((fact) => provedOn(child.facts.get(fact), child.supports) !== null);
  const known = proved.filter((fact) => isKnown(child.facts.get(fact), child.supports));
  if (known.length > 0) return pick(sortedBy(known, doubt).slice(0, Math.max(FEW, known.length / 4)), random);
  return oneOfFirst(
    offered.filter((fact) =>
      child.facts.has(fact) ? !standsMissed(child.facts.get(fact)) : hasRoom(lesson),
    ),
    random,
  );
};

export function easyFact(lesson: Lesson): number {
  return firstOf(lesson, [sureFact]);
}

/** Stones take turns, so that neither a pile of reviews nor a long stage crowds out the rest. */
const TURNS: Source[][] = [
  [nearlyKnown, newFact, revisited, skipped, dueReview],
  [skipped, dueReview, nearlyKnown, newFact],
  [newFact, nearlyKnown, revisited, skipped, dueReview],
  [dueReview, skipped, nearlyKnown, newFact],
];

export function practiceFact(lesson: Lesson): number {
  const turn = TURNS[lesson.taken.length % TURNS.length] ?? [];
  return firstOf(lesson, [justMissed, missedBefore, ...turn, putRightWithPips, earlyReview]);
}

/** After two missed closing stones, the last is asked again if it may be: the child has just entered its answer. */
export function closingFact(lesson: Lesson): number {
  const [, ...spares] = lesson.taken.filter(({ closing }) => closing);
  const last = spares.at(-1);
  if (last && (last.placement || lesson.hand.includes(last.fact))) return last.fact;
  return easyFact(lesson);
}
