// Which assignments are open. The rule is written in TypeScript and in SQL, and a test holds the two together.
import type { Day } from "@/lib/calendar/days";
import type { DiceKind, Seating } from "@/lib/engine/wire";
import type { StudentActor } from "../accounts/actor";
import { fromDateColumn } from "../classes/days";
import { batchedRead } from "../platform/database/batched-read";
import type { Assignment } from "../generated/client";

export type AssignmentStatus = "upcoming" | "open" | "closed";
export type Timing = Pick<Assignment, "questionsPerDay" | "startsOn" | "dueOn" | "closedAt">;

/** A number of games stays open past its due date; daily questions stop there. */
export function statusOn(
  today: Day,
  { questionsPerDay, startsOn, dueOn, closedAt }: Timing,
): AssignmentStatus {
  const ranOut = questionsPerDay !== null && dueOn !== null && fromDateColumn(dueOn) < today;
  if (closedAt || ranOut) return "closed";
  return startsOn && fromDateColumn(startsOn) > today ? "upcoming" : "open";
}

/** Whether assignment `a` is given to a student and open on a day. */
export function openToStudentSql(studentId: string, day: string): string {
  return `
    a."closedAt" IS NULL AND coalesce(a."startsOn", ${day}) <= ${day}
    AND (a."questionsPerDay" IS NULL OR coalesce(a."dueOn", ${day}) >= ${day})
    AND (a."wholeClass" OR EXISTS (
      SELECT FROM "AssignmentStudent" WHERE "assignmentId" = a.id AND "studentId" = ${studentId}))`;
}

export interface OpenAssignment {
  game: string;
  rules: unknown;
  seating: Seating | null;
  dice: DiceKind;
}

// Not Prisma, whose two queries cost more than a move, since a whole class starts its games in one minute.
const find = batchedRead<{ id: string; studentId: string; classId: string; now: Date }, OpenAssignment>(
  "open_assignment",
  { id: "uuid", studentId: "uuid", classId: "uuid", now: "timestamptz" },
  `SELECT json_build_object('game', a.game, 'rules', a.rules, 'seating', a.seating, 'dice', a.dice)
  FROM "Assignment" a JOIN "Class" class ON class.id = a."classId"
  WHERE a.id = wanted.id AND class.id = wanted."classId"
    AND ${openToStudentSql('wanted."studentId"', '(wanted.now AT TIME ZONE class."timeZone")::date')}`,
);

/** `id` is a well-formed UUID. */
export function findOpenAssignment(student: StudentActor, id: string): Promise<OpenAssignment | null> {
  return find({ id, studentId: student.id, classId: student.classId, now: new Date() });
}
