// Which days earn a present. It goes by effort, so a child who is slow or often wrong earns as much as any other.
import type { Day } from "@/lib/calendar/days";

export interface DayOfWork {
  day: Day;
  /** The stage at the day's latest stone, on the path. */
  stage: number | null;
  onPath: boolean;
  /** The path's day, the daily questions, or a game that belongs to neither. */
  finished: boolean;
  /** Questions that take a number, and those of them at which the child made a real try. */
  asked: number;
  tried: number;
  /** The time that all the day's real tries took. */
  tryingMs: number;
}

/** This many real tries make up for any amount of guessing before them. */
export const ENOUGH_TRIES = 10;
/** Low enough for a child whose Yacht dice fit few boxes, and more than a guesser gets by luck. */
const ENOUGH_SHARE = 1 / 3;
/** Off the path the work is not cut to a child's pace, so this much thinking finishes a day by itself. */
const LONG_WORK_MS = 4 * 60_000;

export function isFinished({ finished, onPath, tryingMs }: DayOfWork): boolean {
  return finished || (!onPath && tryingMs >= LONG_WORK_MS);
}

export function earnsPresent(work: DayOfWork): boolean {
  return isFinished(work) && work.tried >= Math.min(ENOUGH_TRIES, work.asked * ENOUGH_SHARE);
}
