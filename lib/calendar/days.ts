import { fromDate, getDayOfWeek, parseDate, toCalendarDate } from "@internationalized/date";
import { z } from "zod";

/** A date on the calendar, as `2026-03-08`. Days sort and compare as text. */
export type Day = string;

export const daySchema = z.iso
  .date("Give the date as year, month and day.")
  .refine((day) => day >= "2000" && day < "2100", "Choose a date between 2000 and 2099.");

const MOST_REMEMBERED = 5000;
const conversions = new Map<string, unknown>();

/** Looking up a time zone's rules is slow, and a page asks about the same few days again and again. */
function remembered<T>(key: string, convert: () => T): T {
  if (conversions.size >= MOST_REMEMBERED) conversions.clear();
  if (!conversions.has(key)) conversions.set(key, convert());
  return conversions.get(key) as T;
}

/** Every time zone of this century is a whole number of these from UTC, so no day begins inside one. */
const QUARTER_HOUR_MS = 15 * 60_000;

export function dayOf(instant: Date, timeZone: string): Day {
  const quarter = Math.floor(instant.getTime() / QUARTER_HOUR_MS);
  return remembered(`${quarter} ${timeZone}`, () => toCalendarDate(fromDate(instant, timeZone)).toString());
}

export function addDays(day: Day, days: number): Day {
  return parseDate(day).add({ days }).toString();
}

export function startOfDay(day: Day, timeZone: string): Date {
  return new Date(remembered(`${day} ${timeZone}`, () => parseDate(day).toDate(timeZone)));
}

/** The first instant after the day. A day with a clock change is not 24 hours long. */
export function endOfDay(day: Day, timeZone: string): Date {
  return startOfDay(addDays(day, 1), timeZone);
}

/** 1 is Monday and 7 is Sunday, as in `Class.schoolDays`. */
export function weekdayOf(day: Day): number {
  return getDayOfWeek(parseDate(day), "en", "mon") + 1;
}

export interface SchoolDays {
  /** The days of the week that have school. */
  schoolDays: number[];
  /** In order, and none overlaps another. Both ends are included. */
  daysOff: { from: Day; to: Day }[];
}

export function isSchoolDay(day: Day, { schoolDays, daysOff }: SchoolDays): boolean {
  return schoolDays.includes(weekdayOf(day)) && !daysOff.some(({ from, to }) => from <= day && day <= to);
}

/** Both ends included. */
export function countSchoolDays(first: Day, last: Day, { schoolDays, daysOff }: SchoolDays): number {
  return daysOff
    .filter(({ from, to }) => from <= last && first <= to)
    .reduce(
      (count, { from, to }) =>
        count - countWeekdays(from > first ? from : first, to < last ? to : last, schoolDays),
      countWeekdays(first, last, schoolDays),
    );
}

function countWeekdays(first: Day, last: Day, schoolDays: number[]): number {
  const length = Math.max(0, parseDate(last).compare(parseDate(first)) + 1);
  const firstWeekday = weekdayOf(first);
  return schoolDays
    .map((weekday) => Math.ceil((length - ((weekday - firstWeekday + 7) % 7)) / 7))
    .reduce((sum, count) => sum + count, 0);
}

/** "Fri, Mar 6". */
export function formatDay(day: Day, locale = "en"): string {
  const parts = { weekday: "short", month: "short", day: "numeric", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString(locale, parts);
}

/** Negative when `to` is the earlier. */
export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / 86_400_000;
}
