// Days are "2026-03-08", already in the class's time zone, so no clock change can touch this arithmetic.
import { endOfMonth, parseDate, startOfMonth, startOfWeek } from "@internationalized/date";
import { addDays } from "@/lib/calendar/days";

/** Both ends are included. */
export interface Period {
  from: string;
  to: string;
}

export type Unit = "day" | "week" | "month";

const MOST_DAYS = 35;
const MOST_WEEKS = 54;

export function daysUpTo(to: string, days: number): Period {
  return { from: addDays(to, 1 - days), to };
}

/** The finest unit that keeps a chart of the period to a few dozen points. */
export function unitFor({ from, to }: Period): Unit {
  const days = parseDate(to).compare(parseDate(from)) + 1;
  return days <= MOST_DAYS ? "day" : days <= MOST_WEEKS * 7 ? "week" : "month";
}

/** The day, the week from Monday or the month that holds `day`. */
export function periodAround(day: string, unit: Unit): Period {
  if (unit === "day") return { from: day, to: day };
  const date = parseDate(day);
  if (unit === "month") return { from: startOfMonth(date).toString(), to: endOfMonth(date).toString() };
  const monday = startOfWeek(date, "en-US", "mon").toString();
  return { from: monday, to: addDays(monday, 6) };
}

/** Cuts a period into days, weeks or months. The first and last stop where the period does. */
export function splitPeriod(period: Period, unit: Unit): Period[] {
  const pieces: Period[] = [];
  for (let from = period.from; from <= period.to;) {
    const end = periodAround(from, unit).to;
    pieces.push({ from, to: end < period.to ? end : period.to });
    from = addDays(end, 1);
  }
  return pieces;
}

const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat("en-US", { ...options, timeZone: "UTC" });
const monthAndDay = format({ month: "short", day: "numeric" });
const monthAndYear = format({ month: "short", year: "numeric" });

export function dayText(day: string): string {
  return monthAndDay.format(new Date(day));
}

export function monthText(day: string): string {
  return monthAndYear.format(new Date(day));
}

export function periodText({ from, to }: Partial<Period>): string {
  if (from && to) return from === to ? dayText(from) : `${dayText(from)} to ${dayText(to)}`;
  if (from) return `since ${dayText(from)}`;
  return to ? `up to ${dayText(to)}` : "all dates";
}

export function momentText(at: Date, timeZone: string): string {
  return at.toLocaleString("en-US", {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZone,
  });
}

export function secondsText(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(milliseconds < 9950 ? 1 : 0)} s`;
}
