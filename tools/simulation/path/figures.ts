// The eight figures that the path must reach. `docs/path.md` defines each in words.
import { PATH_MINUTES } from "@/lib/path/child";
import { KINDS, type Kind } from "./children";
import {
  isPlacedWell,
  NO_TWINS,
  NOTHING_SEEN,
  observe,
  observeTwins,
  type Seen,
  type Twins,
} from "./observe";
import type { Pupil } from "./school-year";

const GRADES = [0, 1, 2, 3];
/** Those whose knowledge ends at one stage, and who try. */
const EVENLY_ABLE: Kind[] = ["even", "slow", "careless", "forgetful", "absent"];
const LEARNERS: Kind[] = [...EVENLY_ABLE, "uneven", "gaps"];
/** Twins are asked different facts from the first day, so their headway can differ by this much either way. */
const TWINS_LUCK = 0.05;
const TWINS_DAYS = 60;
/** Placement takes only three days, so it is tried on this many times the children. */
const MORE_FOR_PLACEMENT = 10;

export interface Size {
  seed: number;
  /** Of each kind. Twelve cover every grade with every length of day. */
  children: number;
  days: number;
}

export interface Results {
  byKind: Record<Kind, Seen>;
  /** The share of each kind that was placed within one stage. */
  placed: Record<Kind, number>;
  twins: Twins;
}

export interface Figure {
  name: string;
  measured: Record<string, number>;
  reached: boolean;
}

function addUp<T extends Record<string, number>>(nothing: T, all: T[]): T {
  const total = (key: string): number => all.reduce((sum, each) => sum + (each[key] ?? 0), 0);
  return Object.fromEntries(Object.keys(nothing).map((key) => [key, total(key)])) as T;
}

function forEachKind<T>(valueOf: (kind: Kind) => T): Record<Kind, T> {
  return Object.fromEntries(KINDS.map((kind) => [kind, valueOf(kind)])) as Record<Kind, T>;
}

function pupilsOf(kind: Kind, { seed, children }: Size): Pupil[] {
  return Array.from({ length: children }, (_, index) => ({
    kind,
    grade: GRADES[index % GRADES.length] ?? 0,
    minutes: PATH_MINUTES[index % PATH_MINUTES.length] ?? 0,
    seed: (seed * KINDS.length + KINDS.indexOf(kind)) * 10_000 + index,
  }));
}

export function simulate(size: Size): Results {
  const seenOf = (kind: Kind): Seen =>
    addUp(
      NOTHING_SEEN,
      pupilsOf(kind, size).map((pupil) => observe(pupil, size.days)),
    );
  const placedOf = (kind: Kind): number => {
    const pupils = pupilsOf(kind, { ...size, children: size.children * MORE_FOR_PLACEMENT });
    return pupils.filter(isPlacedWell).length / pupils.length;
  };
  const twins = pupilsOf("slow", size).map((pupil) => observeTwins(pupil, Math.min(size.days, TWINS_DAYS)));
  return {
    byKind: forEachKind(seenOf),
    placed: forEachKind(placedOf),
    twins: addUp(NO_TWINS, twins),
  };
}

export function figuresOf({ byKind, placed, twins }: Results): Figure[] {
  const pooled = (kinds: Kind[]): Seen =>
    addUp(
      NOTHING_SEEN,
      kinds.map((kind) => byKind[kind]),
    );
  const [all, learners] = [pooled(KINDS), pooled(LEARNERS)];
  const { gaps, guessing, keepsMissing } = byKind;
  const withinOneStage = EVENLY_ABLE.reduce((sum, kind) => sum + placed[kind], 0) / EVENLY_ABLE.length;
  const success = learners.right / learners.stones;
  const [in15, in40] = [gaps.gapsIn15 / gaps.gaps, gaps.gapsIn40 / gaps.gaps];
  const wrongly = all.wronglyKnown / all.calledKnown;
  const told = guessing.calledGuesserByDay3 / guessing.children;
  const headway = twins.slowStages / twins.quickStages;
  const { daysOverFiveInHand, daysEndingOnMiss } = keepsMissing;
  return [
    { name: "placement", measured: { withinOneStage }, reached: withinOneStage >= 0.9 },
    { name: "success", measured: { firstTry: success }, reached: success >= 0.75 && success <= 0.9 },
    { name: "gaps", measured: { in15Days: in15, in40Days: in40 }, reached: in15 >= 0.5 && in40 >= 0.9 },
    { name: "known", measured: { wrongly }, reached: wrongly < 0.05 },
    {
      name: "guesser",
      measured: { movedOn: guessing.movedOn, told },
      reached: guessing.movedOn === 0 && told === 1,
    },
    {
      name: "slow",
      measured: { daysApart: twins.daysApart, headway },
      reached: twins.daysApart === 0 && headway >= 1 - TWINS_LUCK,
    },
    {
      name: "keepsMissing",
      measured: { days: keepsMissing.days, daysOverFiveInHand, daysEndingOnMiss },
      reached: daysOverFiveInHand + daysEndingOnMiss === 0,
    },
    {
      name: "everyDay",
      measured: { days: all.days, unfinished: all.daysUnfinished },
      reached: all.daysUnfinished === 0,
    },
  ];
}
