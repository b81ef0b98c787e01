// Which days count toward an assignment. A day is held against a child only if they could have worked all of it.
import {
  addDays,
  countSchoolDays,
  dayOf,
  endOfDay,
  isSchoolDay,
  startOfDay,
  type Day,
  type SchoolDays,
} from "@/lib/calendar/days";
import type { Calendar } from "../calendar/calendar-of";
import type { Enrollment } from "../generated/client";
import { absencesOf, closuresOf, type TimeInterval } from "../platform/json-columns";
import type { AssignmentSummary } from "./summary";

/** A stretch of time in milliseconds since 1970, without its last instant. Either end can be infinite. */
export interface Span {
  from: number;
  to: number;
}

export type Stay = Pick<Enrollment, "joinedAt" | "leftAt" | "absences"> & { id: string };
type Dates = Pick<AssignmentSummary, "createdAt" | "startsOn" | "dueOn" | "closedAt" | "closures">;

const spanOf = ({ from, to }: TimeInterval): Span => ({ from: from.getTime(), to: to.getTime() });
const timeOr = (time: Date | null, otherwise: number): number => time?.getTime() ?? otherwise;

/** Daily questions can be played on a day without school, but are not asked for. */
export function isDayOff(
  { games }: Pick<AssignmentSummary, "games">,
  day: Day,
  calendar: SchoolDays,
): boolean {
  return games === null && !isSchoolDay(day, calendar);
}

/** The first instant after the due date, if there is one. */
export function deadlineOf({ dueOn }: Pick<Dates, "dueOn">, timeZone: string): number | null {
  return dueOn === null ? null : endOfDay(dueOn, timeZone).getTime();
}

/** The time in which the assignment runs: from its start, or its creation if that is later, until it closes. */
export function runOf(assignment: Dates & Pick<AssignmentSummary, "games">, timeZone: string): Span {
  const { createdAt, startsOn, closedAt, games } = assignment;
  return {
    from: Math.max(createdAt.getTime(), startsOn ? startOfDay(startsOn, timeZone).getTime() : 0),
    to: Math.min(
      timeOr(closedAt, Infinity),
      (games === null ? deadlineOf(assignment, timeZone) : null) ?? Infinity,
    ),
  };
}

/** The assignment's stored `closures`, with the part of each of these spans that lies before `now`. */
export function closuresWith(assignment: Pick<Dates, "closures">, spans: Span[], now: Date): TimeInterval[] {
  const added = spans
    .map(({ from, to }) => ({ from, to: Math.min(to, now.getTime()) }))
    .filter(({ from, to }) => from < to)
    .map(({ from, to }) => ({ from: new Date(from), to: new Date(to) }));
  return [...closuresOf(assignment), ...added];
}

/** When no child could work on the assignment: it was closed, or its class was archived. */
export function closedSpans(assignment: Dates, { archivedAt }: Calendar): Span[] {
  const since = Math.min(timeOr(assignment.closedAt, Infinity), timeOr(archivedAt, Infinity));
  return [...closuresOf(assignment).map(spanOf), { from: since, to: Infinity }];
}

/** Before the child joined the class, while they were out of it, and since they left. */
export function awaySpans(stay: Stay): Span[] {
  return [
    { from: -Infinity, to: stay.joinedAt.getTime() },
    ...absencesOf(stay).map(spanOf),
    { from: timeOr(stay.leftAt, Infinity), to: Infinity },
  ];
}

export function without(span: Span, gaps: Span[]): Span[] {
  const cut = (pieces: Span[], gap: Span): Span[] =>
    pieces
      .flatMap(({ from, to }) => [
        { from, to: Math.min(to, gap.from) },
        { from: Math.max(from, gap.to), to },
      ])
      .filter(({ from, to }) => from < to);
  return gaps.filter(({ from, to }) => from < to).reduce(cut, span.from < span.to ? [span] : []);
}

/**
 * How many days of daily questions were asked of a child, given the times when they could play. The first day, the
 * closing day and today are partial days, so missing the goal on them is not held against the child. Meeting the
 * goal on a day off makes up for a missed day.
 */
export function daysAsked(offered: Span[], metDays: Day[], calendar: Calendar): number {
  const { timeZone } = calendar;
  const wholeDays = offered.map(({ from, to }) => ({
    first: addDays(dayOf(new Date(from - 1), timeZone), 1),
    last: addDays(dayOf(new Date(to), timeZone), -1),
  }));
  const whole = wholeDays.reduce((sum, { first, last }) => sum + countSchoolDays(first, last, calendar), 0);
  const partial = metDays
    .filter((day) => !wholeDays.some(({ first, last }) => first <= day && day <= last))
    .filter((day) => isSchoolDay(day, calendar));
  return Math.max(metDays.length, whole + partial.length);
}
