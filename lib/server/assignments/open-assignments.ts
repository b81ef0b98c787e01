// Which assignments are open, and to whom. Queries fetch the columns, and only `statusOn` and `chosenIds` judge them.
import { dayOf, type Day } from "@/lib/calendar/days";
import type { StudentActor } from "../accounts/actor";
import { fromDateColumn } from "../classes/days";
import type { Assignment } from "../generated/client";
import { batchedRead } from "../platform/database/batched-read";
import { timeOf } from "../platform/json-columns";

export type AssignmentStatus = "upcoming" | "open" | "closed";

export type Timing = Pick<Assignment, "questionsPerDay" | "startsOn" | "dueOn" | "closedAt">;

/** Games can still be played after their due date. Daily questions close once their last day is over. */
export function statusOn(
  today: Day,
  { questionsPerDay, startsOn, dueOn, closedAt }: Timing,
): AssignmentStatus {
  const ranOut = questionsPerDay !== null && dueOn !== null && fromDateColumn(dueOn) < today;
  if (closedAt || ranOut) return "closed";
  return startsOn && fromDateColumn(startsOn) > today ? "upcoming" : "open";
}

interface Audience {
  wholeClass: boolean;
  students: { studentId: string }[];
}

/** The students whom the assignment is for, or null if it is for the whole class. */
export function chosenIds({ wholeClass, students }: Audience): string[] | null {
  return wholeClass ? null : students.map(({ studentId }) => studentId);
}

export function isGivenTo(assignment: Audience, studentId: string): boolean {
  return chosenIds(assignment)?.includes(studentId) ?? true;
}

export type OpenAssignment = Pick<Assignment, "classId" | "game" | "rules" | "seating" | "dice" | "minutes">;

/** It comes as JSON, so its dates are text. */
type Row = OpenAssignment &
  Audience &
  Pick<Assignment, "questionsPerDay"> &
  Record<"startsOn" | "dueOn" | "closedAt", string | null> & { timeZone: string };

// A whole class starts its games in the same minute, and Prisma would take several queries for each child.
const findAssignment = batchedRead<{ id: string; studentId: string }, Row>(
  "student_assignment",
  { id: "uuid", studentId: "uuid" },
  `SELECT row_to_json(found) FROM (
    SELECT a."classId", game, rules, seating, dice, minutes, "wholeClass", "questionsPerDay", "startsOn", "dueOn", "closedAt", "timeZone",
      array(SELECT row_to_json(chosen) FROM "AssignmentStudent" chosen
        WHERE "assignmentId" = a.id AND chosen."studentId" = wanted."studentId") AS students
    FROM "Assignment" a JOIN "Class" class ON class.id = a."classId"
    WHERE a.id = wanted.id) found`,
);

/** The assignment, if the student may play it today. `id` must be a well-formed UUID. */
export async function findOpenAssignment(
  student: StudentActor,
  id: string,
  now = new Date(),
): Promise<OpenAssignment | null> {
  const row = await findAssignment({ id, studentId: student.id });
  if (!row || !student.classIds.includes(row.classId) || !isGivenTo(row, student.id)) return null;
  const timing = {
    ...row,
    startsOn: timeOf(row.startsOn),
    dueOn: timeOf(row.dueOn),
    closedAt: timeOf(row.closedAt),
  };
  return statusOn(dayOf(now, row.timeZone), timing) === "open" ? row : null;
}
