// Who is in a class, and since when. Every query that needs to know asks this file.
import type { Student } from "../generated/client";
import { db, type Transaction } from "../platform/db";
import { absencesOf, type TimeInterval } from "../platform/json-columns";

/** SQL that is true when the row named `student` is in the class now. `classId` is a column or a placeholder. */
export function inClassSql(classId: string): string {
  return `(student."classId" = ${classId} AND student."removedAt" IS NULL)`;
}

/** SQL that is true when `student` can sign in to the row named `class`. */
export const CAN_SIGN_IN_SQL = `(${inClassSql("class.id")} AND class."archivedAt" IS NULL)`;

/** The students who are in the class now, by first name. With `only`, just those of them who have these ids. */
export function studentsIn(tx: Transaction, classId: string, only?: string[]): Promise<Student[]> {
  return tx.$queryRawUnsafe(
    `SELECT * FROM "Student" student WHERE ${inClassSql("$1::uuid")} AND ($2::uuid[] IS NULL OR id = ANY($2::uuid[]))
     ORDER BY "givenName", "familyName", id`,
    classId,
    only ?? null,
  );
}

/** How many students each class has now, by class id. An empty class is left out. */
export async function classSizes(classIds: string[]): Promise<Map<string, number>> {
  const rows = await db().$queryRawUnsafe<{ id: string; size: number }[]>(
    `SELECT class.id::text, count(*)::int AS size
     FROM unnest($1::uuid[]) AS class(id) JOIN "Student" student ON ${inClassSql("class.id")} GROUP BY class.id`,
    classIds,
  );
  return new Map(rows.map(({ id, size }) => [id, size]));
}

/** `id` must be a well-formed UUID. */
export async function studentWhoCanSignIn(id: string): Promise<Student | undefined> {
  const [student] = await db().$queryRawUnsafe<Student[]>(
    `SELECT student.* FROM "Student" student JOIN "Class" class ON ${CAN_SIGN_IN_SQL} WHERE student.id = $1::uuid`,
    id,
  );
  return student;
}

/** Every student whose record the class holds, including those who were removed and can be brought back. */
export function recordsOf(tx: Transaction, classId: string): Promise<Student[]> {
  return tx.student.findMany({ where: { classId }, orderBy: { id: "asc" } });
}

export function joinedAt({ createdAt, movedAt }: Pick<Student, "createdAt" | "movedAt">): Date {
  return movedAt ?? createdAt;
}

/** Each time that the student was removed from the class, oldest first. A removal that still lasts ends at `now`. */
export function absencesUntil(student: Pick<Student, "absences" | "removedAt">, now: Date): TimeInterval[] {
  return [...absencesOf(student), ...(student.removedAt ? [{ from: student.removedAt, to: now }] : [])];
}
