import { dayOf, type Day } from "@/lib/calendar/days";
import { STEPS_A_DAY } from "@/lib/path/day-steps";
import type { Calendar } from "../calendar/calendar-of";
import { pipelined } from "../platform/database/prepared";
import { SUM_ASKED } from "../play/total-sums";
import {
  awaySpans,
  closedSpans,
  daysAsked,
  deadlineOf,
  runOf,
  without,
  type Stay,
  type Span,
} from "./counted-days";
import type { AssignmentWithStudents } from "./summary";

export interface Progress {
  /** Games finished, questions answered today, or today's steps of the path. It can pass `goal`. */
  done: number;
  goal: number;
  /** For daily work: today's is done, or once it is closed, every day's were. */
  complete: boolean;
  /** The games were not all finished by the end of the due date, whether or not they are now. */
  late: boolean;
  /** The games are unfinished, but their due date is still to come or passed while the child could not play. */
  notDue: boolean;
  /** It closed, or the child left, without their having had the chance to work on it. */
  neverOffered: boolean;
  /** Completion from 0 to 1: of the games, or of the school days so far. */
  share: number;
  /** For daily work: days on which the goal was met, of those asked. */
  days: { met: number; asked: number } | null;
}

export interface ProgressOptions {
  /** Reads only today of an open path, and not its year, for a caller that uses neither `days` nor `share`. */
  pathToday?: boolean;
}

interface Counts {
  done: number;
  /** When the child finished the last game that was asked for, in milliseconds since 1970. */
  finishedAt: number | null;
  /** Every day on which the child met the goal of daily questions, or finished the path's day. */
  goalDays: Day[];
}

const NO_WORK: Counts = { done: 0, finishedAt: null, goalDays: [] };

// Hidden in subqueries, or PostgreSQL would plan the statement anew for each list, which takes longer than running it.
const [ASSIGNMENTS, STUDENTS] = ["$1", "$2"].map((list) => `(SELECT ${list}::uuid[])::uuid[]`);

const COUNTS_SQL = `
    SELECT a.id || ' ' || seat."studentId" AS key, count(*)::int AS done,
      (extract(epoch FROM (array_agg(seat."completedAt" ORDER BY seat."completedAt"))[a.games]) * 1000)::float8 AS "finishedAt",
      '[]'::json AS "goalDays"
    FROM "Assignment" a JOIN "Seat" seat ON seat."assignmentId" = a.id
    WHERE seat."assignmentId" = ANY(${ASSIGNMENTS}) AND a.games IS NOT NULL
      AND seat."studentId" = ANY(${STUDENTS}) AND seat."completedAt" IS NOT NULL
    GROUP BY a.id, seat."studentId"
    UNION ALL
    SELECT id || ' ' || "studentId", coalesce(sum(asked) FILTER (WHERE day = $3::date), 0)::int,
      NULL, coalesce(json_agg(day) FILTER (WHERE met), '[]')
    FROM (
      SELECT a.id, total."studentId", total.day, ${SUM_ASKED.sql} AS asked, ${SUM_ASKED.sql} >= a."questionsPerDay" AS met
      FROM "Assignment" a JOIN "DailyTotal" total ON total."assignmentId" = a.id
      WHERE a.id = ANY(${ASSIGNMENTS}) AND a."questionsPerDay" IS NOT NULL
        AND total."studentId" = ANY(${STUDENTS})
      GROUP BY a.id, total."studentId", total.day
    ) days
    GROUP BY id, "studentId"
    UNION ALL
    SELECT a.id || ' ' || "studentId", coalesce(sum("stonesDone"::int + "gameDone"::int) FILTER (WHERE day = $3::date), 0)::int,
      NULL, coalesce(json_agg(day) FILTER (WHERE "stonesDone" AND "gameDone"), '[]')
    FROM "Assignment" a JOIN "PathDay" ON day BETWEEN greatest(a."startsOn", (a."createdAt" AT TIME ZONE $4)::date,
        CASE WHEN $5 AND a."closedAt" IS NULL THEN $3::date END)
      AND coalesce((a."closedAt" AT TIME ZONE $4)::date, $3::date)
    WHERE a.id = ANY(${ASSIGNMENTS}) AND a.minutes IS NOT NULL AND "studentId" = ANY(${STUDENTS})
    GROUP BY a.id, "studentId"`;

async function countWork(
  assignmentIds: string[],
  studentIds: string[],
  { timeZone, now }: Calendar,
  pathToday: boolean,
): Promise<Map<string, Counts>> {
  const today = dayOf(now, timeZone);
  const rows = await pipelined<Counts & { key: string }>("work_counts", COUNTS_SQL, [
    assignmentIds,
    studentIds,
    today,
    timeZone,
    pathToday,
  ]);
  return new Map(rows.map((row) => [row.key, row]));
}

type Measure = (counts: Counts, away: Span[]) => Progress;

/** Works out the assignment's own dates once, since a year of them is measured for a whole class. */
function measureOf(assignment: AssignmentWithStudents, calendar: Calendar): Measure {
  const { games, questionsPerDay, dueOn, status } = assignment;
  const now = calendar.now.getTime();
  const run = runOf(assignment, calendar.timeZone);
  const closed = closedSpans(assignment, calendar);
  const deadline = deadlineOf(assignment, calendar.timeZone);

  return ({ done, finishedAt, goalDays }, away) => {
    const metDays = goalDays.filter((day) => dueOn === null || day <= dueOn);
    const gaps = [...closed, ...away];
    const ended = status === "closed";
    const left = away.some(({ from, to }) => to === Infinity && from <= now);
    const idle = games === null ? metDays.length === 0 && (done === 0 || left) : done === 0;
    const neverOffered = (ended || left) && idle && without(run, away).length === 0;
    if (games !== null) {
      const complete = done >= games;
      const fellDue = deadline !== null && deadline <= now && !gaps.some((gap) => holds(gap, deadline - 1));
      // If the teacher closed it before the due date, unfinished games are marked as they stand.
      const notDue = deadline !== null && !complete && !fellDue && run.to >= deadline;
      const late = fellDue && (finishedAt ?? Infinity) >= deadline;
      const share = Math.min(1, done / games);
      return { done, goal: games, complete, late, notDue, neverOffered, share, days: null };
    }
    const goal = questionsPerDay ?? STEPS_A_DAY;
    const offered = without({ from: run.from, to: Math.min(run.to, now) }, gaps);
    const days = { met: metDays.length, asked: daysAsked(offered, metDays, calendar) };
    const complete = ended ? days.met > 0 && days.met === days.asked : done >= goal;
    const share = days.asked === 0 ? 0 : days.met / days.asked;
    return { done, goal, complete, late: false, notDue: false, neverOffered, share, days };
  };
}

const holds = ({ from, to }: Span, time: number): boolean => from <= time && time < to;

/** One query, over seats, daily totals and days on the path only, for any number of assignments and students. */
export async function loadProgress(
  assignments: AssignmentWithStudents[],
  students: Stay[],
  calendar: Calendar,
  { pathToday = false }: ProgressOptions = {},
): Promise<(assignment: AssignmentWithStudents) => (studentId: string) => Progress> {
  const work = await countWork(
    assignments.map(({ id }) => id),
    students.map(({ id }) => id),
    calendar,
    pathToday,
  );
  const away = new Map(students.map((student) => [student.id, awaySpans(student)]));
  // A child who has left goes on with the path elsewhere, and those days are not this class's.
  const lastDays = new Map(
    students.map(({ id, leftAt }) => [id, leftAt && dayOf(leftAt, calendar.timeZone)]),
  );
  return (assignment) => {
    const measure = measureOf(assignment, calendar);
    return (studentId) => {
      const addedAt = assignment.students.find((each) => each.studentId === studentId)?.addedAt;
      const notYetGiven = { from: -Infinity, to: addedAt?.getTime() ?? -Infinity };
      const counts = work.get(`${assignment.id} ${studentId}`) ?? NO_WORK;
      const goalDays = counts.goalDays.filter((day) => day <= (lastDays.get(studentId) ?? day));
      return measure({ ...counts, goalDays }, [notYetGiven, ...(away.get(studentId) ?? [])]);
    };
  };
}
