// All that the planner knows of a child.
import type { Day } from "@/lib/calendar/days";
import { LAST_STAGE } from "@/lib/tutor/stages";
import type { Supports } from "./fact-state";
import type { Memories } from "./memory";

export const PATH_MINUTES = [5, 10, 15] as const;
export const USUAL_MINUTES = 10;

export const KINDERGARTEN = 0;
export const HIGHEST_GRADE = 5;

/** How a child came to their stage. The names are stored. */
export type Reason = "placed" | "movedOn" | "movedBack" | "teacher";

export interface Place {
  /** Null while the child is being placed. */
  stage: number | null;
  reason: Reason | null;
  /** The day of coming to this stage. While being placed again, the day that the teacher asked for it. */
  since: Day | null;
  /** The teacher keeps the child at this stage. */
  held: boolean;
}

export const NOT_PLACED: Place = { stage: null, reason: null, since: null, held: false };

/** A wrong first try in less time than this was hardly thought about. */
export const HASTY_MS = 2000;

/** One day's stones on the path. */
export interface DayRecord {
  day: Day;
  /** The stage at the day's latest stone. Null while being placed. */
  stage: number | null;
  stones: number;
  /** Right on the first try. */
  right: number;
  /** Wrong on the first try, within `HASTY_MS`. */
  hasty: number;
  /** Active time on stones, help included. */
  stoneMs: number;
}

/** The planner is given this many of the latest days on which a child took a stone. */
export const RECENT_DAYS = 10;

export interface StageRange {
  /** Where placement begins. */
  firstStage: number;
  /** The last stage offered. */
  lastStage: number;
}

export interface PathChild extends StageRange {
  today: Day;
  minutes: number;
  place: Place;
  supports: Supports;
  facts: Memories;
  /** Oldest first, with today last once it has begun. */
  days: DayRecord[];
}

/** A class with no grade begins at the beginning and is offered everything. */
export function rangeOfGrade(grade: number | null): StageRange {
  if (grade === null) return { firstStage: 1, lastStage: LAST_STAGE };
  if (grade === KINDERGARTEN) return { firstStage: 1, lastStage: 5 };
  return grade <= 2
    ? { firstStage: grade === 1 ? 3 : 6, lastStage: 9 }
    : { firstStage: 7, lastStage: LAST_STAGE };
}
