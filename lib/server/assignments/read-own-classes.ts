import type { Assignment, AssignmentStudent, Class, Enrollment } from "../generated/client";
import { batchedRead } from "../platform/database/batched-read";
import { timeOf, type AsJson } from "../platform/json-columns";
import { classesOfSql } from "../students/membership";
import type { Stay } from "./counted-days";

export interface OwnClass {
  group: Pick<Class, "id" | "timeZone" | "schoolDays" | "archivedAt">;
  stay: Stay;
  /** Those that nobody has closed, oldest first. `students` holds only this child. */
  assignments: (Assignment & { students: AssignmentStudent[] })[];
}

interface Row
  extends Pick<Class, "id" | "timeZone" | "schoolDays">, AsJson<Pick<Enrollment, "joinedAt" | "absences">> {
  assignments: (AsJson<Assignment> & { students: AsJson<AssignmentStudent>[] })[];
}

// A whole school opens its homes in the same minute, and Prisma would take four queries for each child.
const findClasses = batchedRead<{ studentId: string }, Row[]>(
  "own_classes",
  { studentId: "uuid" },
  `SELECT json_agg(own ORDER BY "joinedAt") FROM (
    SELECT class.id, "timeZone", "schoolDays", "joinedAt", absences, array(
      SELECT to_jsonb(a) || jsonb_build_object('students', array(
        SELECT chosen FROM "AssignmentStudent" chosen WHERE "assignmentId" = a.id AND chosen."studentId" = wanted."studentId"))
      FROM "Assignment" a WHERE a."classId" = class.id AND "closedAt" IS NULL ORDER BY a."createdAt", a.id) AS assignments
    FROM ${classesOfSql('wanted."studentId"')}) own`,
);

/** The classes that a child is in now, the earliest joined first. The caller has checked access. */
export async function readOwnClasses(studentId: string): Promise<OwnClass[]> {
  const rows = (await findClasses({ studentId })) ?? [];
  return rows.map(({ joinedAt, absences, assignments, ...group }) => ({
    group: { ...group, archivedAt: null },
    stay: { id: studentId, joinedAt: new Date(joinedAt), leftAt: null, absences },
    assignments: assignments.map((row) => ({
      ...row,
      ...{
        createdAt: new Date(row.createdAt),
        startsOn: timeOf(row.startsOn),
        dueOn: timeOf(row.dueOn),
        closedAt: null,
      },
      students: row.students.map((chosen) => ({ ...chosen, addedAt: timeOf(chosen.addedAt) })),
    })),
  }));
}
