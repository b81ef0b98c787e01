// What can be seen of one made-up child over their days, by comparing what was asked with what they know.
import { FEWEST_STONES } from "@/lib/engine/stone";
import { isKnown } from "@/lib/path/fact-state";
import { concernOf } from "@/lib/path/standing";
import { stageOfFact } from "@/lib/tutor/stages";
import { HABITS } from "./children";
import { SchoolYear, type Pupil } from "./school-year";

const ABSENT_DAYS = 15;
const GAMES_BEFORE_THE_PATH = 5;

/** Counts, so that children can be added together. Days are those on which the child played. */
export const NOTHING_SEEN = {
  children: 0,
  days: 0,
  /** After placement, on days that began with a stage of which the child knew less than 85%. */
  stones: 0,
  right: 0,
  gaps: 0,
  gapsIn15: 0,
  gapsIn40: 0,
  /** Summed over the ends of all days. */
  calledKnown: 0,
  wronglyKnown: 0,
  movedOn: 0,
  movedBack: 0,
  calledGuesserByDay3: 0,
  daysWithConcern: 0,
  flaggedEver: 0,
  daysOverFiveInHand: 0,
  daysEndingOnMiss: 0,
  daysUnfinished: 0,
};
export type Seen = typeof NOTHING_SEEN;

/** Every fifth child has work stored from before the path. Returns the school day on which the path begins. */
function playBeforeThePath(year: SchoolYear, { seed }: Pupil): number {
  const firstDay = seed % 5 === 0 ? GAMES_BEFORE_THE_PATH : 0;
  for (let day = 0; day < firstDay; day++) {
    year.wake(day);
    year.playGame(Infinity, year.stored.firstStage);
  }
  year.wake(firstDay);
  return firstDay;
}

/** Whether, by the end of the third day, the child is placed within one of the stage that they had to learn on the first. */
export function isPlacedWell(pupil: Pupil): boolean {
  const year = new SchoolYear(pupil);
  const { child, stored } = year;
  const firstDay = playBeforeThePath(year, pupil);
  const rightStage = child.stageToLearn(stored.lastStage) ?? stored.lastStage;
  for (let day = 0; day < 3 && stored.place.stage === null; day++) {
    year.wake(firstDay + day);
    year.playDay();
  }
  return stored.place.stage !== null && Math.abs(stored.place.stage - rightStage) <= 1;
}

export function observe(pupil: Pupil, schoolDays: number): Seen {
  const year = new SchoolYear(pupil);
  const { child, stored } = year;
  const seen = { ...NOTHING_SEEN, children: 1, gaps: child.gaps.length };
  const firstDay = playBeforeThePath(year, pupil);
  const leavesOn = pupil.kind === "absent" ? child.between(5, schoolDays - ABSENT_DAYS - 5) : Infinity;
  const unasked = new Set(child.gaps);

  for (let day = 0; day < schoolDays; day++) {
    if (day >= leavesOn && day < leavesOn + ABSENT_DAYS) continue;
    year.wake(firstDay + day);
    const before = stored.place;
    const hasToLearn = child.stageToLearn(stored.lastStage) !== null;
    const { taken, mostInHand, ended } = year.playDay();
    const { stage } = stored.place;
    seen.days++;

    if (before.stage !== null && stage !== null) {
      seen.movedOn += Math.max(0, stage - before.stage);
      seen.movedBack += Math.max(0, before.stage - stage);
    }
    const practice = taken.filter(({ placement }) => hasToLearn && !placement);
    seen.stones += practice.length;
    seen.right += practice.filter(({ firstTry }) => firstTry).length;
    const found = taken.filter(({ fact }) => unasked.delete(fact)).length;
    if (day < 15) seen.gapsIn15 += found;
    if (day < 40) seen.gapsIn40 += found;
    for (const [fact, memory] of stored.facts) {
      if (!isKnown(memory, stored.supports)) continue;
      seen.calledKnown++;
      seen.wronglyKnown += Number(!child.knows(fact));
    }
    const concern = concernOf(stored);
    if (concern) seen.daysWithConcern++;
    if (concern?.kind === "guessing" && day < 3) seen.calledGuesserByDay3 = 1;
    seen.daysOverFiveInHand += Number(mostInHand > 5);
    seen.daysEndingOnMiss += Number(!taken.at(-1)?.firstTry);
    const offered = taken.every(({ fact }) => stageOfFact(fact) <= stored.lastStage);
    seen.daysUnfinished += Number(!ended || !offered || taken.length < FEWEST_STONES);
  }
  return { ...seen, flaggedEver: Number(seen.daysWithConcern > 0) };
}

export const NO_TWINS = { pairs: 0, daysApart: 0, quickStages: 0, slowStages: 0 };
export type Twins = typeof NO_TWINS;

/**
 * A quick child, and two twins who differ only in being slow. One is given the very same stones, and must be at the
 * same stage each day. The other gets as many from the planner, and the stages that each has gained are summed by day.
 */
export function observeTwins({ grade, seed }: Pupil, schoolDays: number): Twins {
  const pupil = { kind: "even", grade, seed, minutes: 15 } as const;
  const quick = new SchoolYear(pupil);
  const copying = new SchoolYear({ ...pupil, habits: HABITS.slow });
  const slow = new SchoolYear({ ...pupil, habits: HABITS.slow });
  const twins = { ...NO_TWINS, pairs: 1 };
  const stones = 20;
  let placedAt: number | null = null;
  for (let day = 0; day < schoolDays; day++) {
    for (const year of [quick, copying, slow]) year.wake(day);
    copying.playDay({ stones, exactly: quick.playDay({ stones }).taken });
    slow.playDay({ stones });
    const { stage } = quick.stored.place;
    twins.daysApart += Number(copying.stored.place.stage !== stage);
    placedAt ??= stage;
    if (stage === null || placedAt === null) continue;
    twins.quickStages += stage - placedAt;
    twins.slowStages += (slow.stored.place.stage ?? placedAt) - placedAt;
  }
  return twins;
}
