// When checkups are asked for. An occasion is one stretch of days in which a child is to take one once.
import { addDays, dayOf, endOfDay, startOfDay, type Day } from "@/lib/calendar/days";
import type { CheckupKind } from "@/lib/path/checkups";
import { progressOf, type Aim } from "./aims";
import { periodAround, splitPeriod } from "./periods";
import { finishedOf, type Result } from "./results";
import { yearBegan, type Season } from "./seasons";

/** A checkup stays open after its first day, for children who were away. */
export const DAYS_OPEN = { now: 7, season: 14 };

export interface GivenCheckup {
  id: string;
  kind: CheckupKind;
  opensOn: Day;
  /** Null for a weekly one. */
  closesOn: Day | null;
  season: Season | null;
  /** Null for the whole class. */
  studentIds: string[] | null;
  /** Milliseconds since 1970. */
  createdAt: number;
  stoppedAt: number | null;
}

export interface Occasion {
  checkup: GivenCheckup;
  day: Day;
  /** Milliseconds since 1970, without the last. */
  from: number;
  to: number;
}

export interface Moment {
  now: number;
  timeZone: string;
}

export function closingDay(opensOn: Day, daysOpen: number): Day {
  return addDays(opensOn, daysOpen - 1);
}

/** Those that have begun, oldest first. */
export function occasionsOf(checkup: GivenCheckup, { now, timeZone }: Moment): Occasion[] {
  const { opensOn, closesOn, createdAt, stoppedAt } = checkup;
  const thisSunday = periodAround(dayOf(new Date(Math.min(now, stoppedAt ?? now)), timeZone), "week").to;
  const periods = closesOn
    ? [{ from: opensOn, to: closesOn }]
    : splitPeriod({ from: opensOn, to: thisSunday }, "week");
  return periods
    .map((period) => ({
      checkup,
      day: period.from,
      from: Math.max(createdAt, startOfDay(period.from, timeZone).getTime()),
      to: Math.min(stoppedAt ?? Infinity, endOfDay(period.to, timeZone).getTime()),
    }))
    .filter(({ from, to }) => from <= now && from < to);
}

export interface ChildsCheckups {
  /** Those given to this child. */
  checkups: GivenCheckup[];
  aims: Aim[];
  results: Result[];
}

/**
 * The checkup that a child is to take now, if any. An aim asks for one a day until it has its baseline, and then one a
 * week. On a day without school, only what the teacher gave that same day is asked for.
 */
export function dueCheckup(
  { checkups, aims, results }: ChildsCheckups,
  moment: Moment,
  isSchoolDay: boolean,
): CheckupKind | null {
  const today = dayOf(new Date(moment.now), moment.timeZone);
  const given = checkups.find((checkup) => {
    const occasion = occasionsOf(checkup, moment).at(-1);
    if (!occasion || occasion.to <= moment.now) return false;
    if (!isSchoolDay && dayOf(new Date(checkup.createdAt), moment.timeZone) !== today) return false;
    return finishedOf(results, checkup.kind).every(({ startedAt }) => startedAt < occasion.from);
  });
  const aimed = aims.find((aim) => {
    if (today > aim.dueOn || today < (aim.startsOn ?? "") || (!isSchoolDay && aim.setOn !== today))
      return false;
    const since = progressOf(aim, results).baseline ? periodAround(today, "week").from : today;
    return finishedOf(results, aim.kind).every(({ day }) => day < since);
  });
  return (given ?? aimed)?.kind ?? null;
}

/** The usual days for the three seasons of the school year that holds `today`. One that is over is left empty. */
export function usualSeasonDays(today: Day): Record<Season, Day | null> {
  const year = Number(yearBegan(today).slice(0, 4));
  const unlessOver = (day: Day, lastChance: Day): Day | null =>
    today > lastChance ? null : today > day ? today : day;
  return {
    autumn: unlessOver(`${year}-09-15`, `${year}-11-30`),
    winter: unlessOver(`${year + 1}-01-15`, `${year + 1}-02-28`),
    spring: unlessOver(`${year + 1}-05-01`, `${year + 1}-06-30`),
  };
}
