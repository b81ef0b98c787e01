import { countSchoolDays, dayOf, weekdayOf, type Day } from "../classes/days";
import { db } from "../db";
import type { Class, Student } from "../generated/client";
import { SUM_ASKED } from "../play/total-sums";
import type { AssignmentSummary } from "./summary";

export interface Progress {
  /** Games finished, or questions answered today. It can pass `goal`. */
  done: number;
  goal: number;
  /** For daily questions: today's are done, or once it is closed, every day's were. */
  complete: boolean;
  /** The games were not all finished by the end of the due date, whether or not they are now. */
  late: boolean;
  /** Completion from 0 to 1: of the games, or of the school days so far. */
  share: number;
  /** For daily questions: days on which the goal was met, of those asked. */
  days: { met: number; asked: number } | null;
}

export type Calendar = Pick<Class, "timeZone" | "schoolDays"> & { today: Day };
type Member = Pick<Student, "id" | "createdAt" | "movedAt">;

export function joinedAt({ createdAt, movedAt }: Member): Date {
  return movedAt ?? createdAt;
}

interface Counts {
  done: number;
  /** Games finished by the due date, or days up to it on which the goal was met. */
  inTime: number;
  /** For daily questions: the first day on which the goal was met. */
  firstMet: Day | null;
  metOnClosingDay: boolean;
}

const NO_WORK: Counts = { done: 0, inTime: 0, firstMet: null, metOnClosingDay: false };

async function countWork(
  assignmentIds: string[],
  studentIds: string[],
  calendar: Calendar,
): Promise<Map<string, Counts>> {
  const rows = await db().$queryRaw<(Counts & { key: string })[]>`
    SELECT a.id || ' ' || seat."studentId" AS key, count(*)::int AS done,
      count(*) FILTER (WHERE seat."completedAt" < (a."dueOn" + 1)::timestamp AT TIME ZONE ${calendar.timeZone})::int AS "inTime",
      NULL::text AS "firstMet", false AS "metOnClosingDay"
    FROM "Assignment" a JOIN "Seat" seat ON seat."assignmentId" = a.id
    WHERE seat."assignmentId" = ANY(${assignmentIds}::uuid[]) AND a.games IS NOT NULL
      AND seat."studentId" = ANY(${studentIds}::uuid[]) AND seat."completedAt" IS NOT NULL
    GROUP BY a.id, seat."studentId"
    UNION ALL
    SELECT id || ' ' || "studentId", coalesce(sum(asked) FILTER (WHERE day = ${calendar.today}::date), 0)::int,
      count(*) FILTER (WHERE met)::int, to_char(min(day) FILTER (WHERE met), 'YYYY-MM-DD'),
      count(*) FILTER (WHERE met AND day = ("closedAt" AT TIME ZONE ${calendar.timeZone})::date) > 0
    FROM (
      SELECT a.id, a."closedAt", total."studentId", total.day, ${SUM_ASKED} AS asked,
        ${SUM_ASKED} >= a."questionsPerDay" AND total.day <= coalesce(a."dueOn", 'infinity') AS met
      FROM "Assignment" a JOIN "DailyTotal" total ON total."assignmentId" = a.id
      WHERE a.id = ANY(${assignmentIds}::uuid[]) AND a."questionsPerDay" IS NOT NULL
        AND total."studentId" = ANY(${studentIds}::uuid[])
      GROUP BY a.id, total."studentId", total.day
    ) days
    GROUP BY id, "studentId"`;
  return new Map(rows.map((row) => [row.key, row]));
}

function gamesProgress(
  { games, dueOn }: AssignmentSummary,
  { done, inTime }: Counts,
  joined: Day,
  today: Day,
): Progress {
  const goal = games ?? 1;
  const late = dueOn !== null && joined <= dueOn && dueOn < today && inTime < goal;
  return { done, goal, complete: done >= goal, late, share: Math.min(1, done / goal), days: null };
}

function dailyProgress(
  assignment: AssignmentSummary,
  { done, inTime: met, firstMet, metOnClosingDay }: Counts,
  joined: Day,
  calendar: Calendar,
): Progress {
  const { questionsPerDay, startsOn, dueOn, createdAt, closedAt, status } = assignment;
  const { today, timeZone, schoolDays } = calendar;
  const goal = questionsPerDay ?? 1;
  const created = dayOf(createdAt, timeZone);
  const start = startsOn ?? created;
  const end = closedAt ? dayOf(closedAt, timeZone) : today;
  const first = joined > start ? joined : start;
  const last = dueOn && dueOn < end ? dueOn : end;
  // The child had only part of these days, so each is asked only if its goal was met.
  const excused = new Set<Day>();
  if ((first === created || first === joined) && firstMet !== first) excused.add(first);
  if (closedAt && last === end && !metOnClosingDay) excused.add(last);
  if (last === today && done < goal) excused.add(today);
  const notAsked = [...excused].filter((day) => schoolDays.includes(weekdayOf(day))).length;
  // A day off on which the goal is met makes up for a missed one.
  const asked = Math.max(met, countSchoolDays(first, last, schoolDays) - notAsked);
  const complete = status === "closed" ? met > 0 && met === asked : done >= goal;
  return { done, goal, complete, late: false, share: asked === 0 ? 0 : met / asked, days: { met, asked } };
}

/** One query, over seats and daily totals only, for any number of assignments and students. */
export async function loadProgress(
  assignments: AssignmentSummary[],
  students: Member[],
  calendar: Calendar,
): Promise<(assignment: AssignmentSummary, studentId: string) => Progress> {
  const work = await countWork(
    assignments.map(({ id }) => id),
    students.map(({ id }) => id),
    calendar,
  );
  const joinedOn = new Map(students.map((each) => [each.id, dayOf(joinedAt(each), calendar.timeZone)]));
  return (assignment, studentId) => {
    const counts = work.get(`${assignment.id} ${studentId}`) ?? NO_WORK;
    const joined = joinedOn.get(studentId) ?? calendar.today;
    return assignment.games === null
      ? dailyProgress(assignment, counts, joined, calendar)
      : gamesProgress(assignment, counts, joined, calendar.today);
  };
}
