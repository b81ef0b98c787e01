// Who is in a class, and since when. Every query that needs to know asks this file; `enrollments.ts` changes it.
import { PAUSED_SQL } from "../classes/pause";
import type { Class, Enrollment, Student } from "../generated/client";
import { pipelined } from "../platform/database/prepared";
import { db, type Transaction } from "../platform/db";
import { absencesOf, type TimeInterval } from "../platform/json-columns";

/** A student, with their enrollment in one class. `classId` is still their home class. */
export type Member = Student & Omit<Enrollment, "classId" | "studentId">;

const ENROLLMENT = `enrollment."joinedAt", enrollment."leftAt", enrollment.removed, enrollment.absences, enrollment."nameNumber", enrollment.imported`;

function enrolledSql(classId: string, condition: string): string {
  return `(SELECT child.*, ${ENROLLMENT} FROM "Enrollment" enrollment JOIN "Student" child ON child.id = enrollment."studentId"
    WHERE enrollment."classId" = ${classId} AND ${condition}) student`;
}

/** SQL for a FROM list: a `Member` named `student` for each child who is in the class now. `classId` is a column or a placeholder. */
export function membersSql(classId: string): string {
  return enrolledSql(classId, `enrollment."leftAt" IS NULL`);
}

/** SQL that follows FROM or JOIN: each `class` that a child is in now, and their `enrollment` in it. It ends in a WHERE. */
export function classesOfSql(studentId: string): string {
  return `"Enrollment" enrollment JOIN "Class" class ON class.id = enrollment."classId"
    WHERE enrollment."studentId" = ${studentId} AND enrollment."leftAt" IS NULL AND class."archivedAt" IS NULL`;
}

/** One row about the classes of `student`: their `ids`, null if the child cannot sign in, and whether any is `paused` or `silent`. */
export const OWN_CLASSES_SQL = `
  SELECT array_agg(class.id ORDER BY class.id <> student."classId", enrollment."joinedAt") AS ids,
    coalesce(bool_or(${PAUSED_SQL}), false) AS paused, coalesce(bool_or(NOT class.sounds), false) AS silent
  FROM ${classesOfSql("student.id")}`;

/** For Prisma: an enrollment that has not ended, in a class that is not archived. */
export const LIVE = { leftAt: null, class: { archivedAt: null } } as const;

const BY_NAME = `ORDER BY "givenName", "familyName", id`;

/** The students who are in the class now, by first name. With `only`, just those of them who have these ids. */
export function studentsIn(tx: Transaction, classId: string, only?: string[]): Promise<Member[]> {
  return tx.$queryRawUnsafe(
    `SELECT * FROM ${membersSql("$1::uuid")} WHERE $2::uuid[] IS NULL OR id = ANY($2::uuid[]) ${BY_NAME}`,
    classId,
    only ?? null,
  );
}

/** SQL for a JSON list of the same students, each as `Named`, and with the columns in `more`. */
export function namesSql(classId: string, ...more: string[]): string {
  const columns = ['id, "givenName", "familyName", nickname, "nameNumber"', ...more].join(", ");
  return `SELECT coalesce(json_agg(named), '[]') FROM (
    SELECT ${columns} FROM ${membersSql(classId)} ${BY_NAME}) named`;
}

/** Those, and the children who have moved on or left, whose work up to then stays in the class's figures. */
export function studentsEverIn(tx: Transaction, classId: string): Promise<Member[]> {
  return tx.$queryRawUnsafe(
    `SELECT * FROM ${enrolledSql("$1::uuid", "NOT enrollment.removed")} ${BY_NAME}`,
    classId,
  );
}

/** Everyone who has an enrollment in the class, removed children too. */
export function enrollmentsIn(tx: Transaction, classId: string): Promise<Member[]> {
  return tx.$queryRawUnsafe(`SELECT * FROM ${enrolledSql("$1::uuid", "true")} ORDER BY id`, classId);
}

/** Whether the class holds the child's record: they are in it, or it is the last class that they were in. */
export function isHeldBy(classId: string, member: Pick<Member, "classId" | "leftAt">): boolean {
  return member.leftAt === null || member.classId === classId;
}

/** The students whose records the class's teachers may open. */
export async function recordsOf(tx: Transaction, classId: string): Promise<Member[]> {
  return (await enrollmentsIn(tx, classId)).filter((member) => isHeldBy(classId, member));
}

/** How many students each class has now, by class id. An empty class is left out. */
export async function classSizes(classIds: string[]): Promise<Map<string, number>> {
  const rows = await db().enrollment.groupBy({
    by: "classId",
    where: { classId: { in: classIds }, leftAt: null },
    _count: true,
  });
  return new Map(rows.map(({ classId, _count }) => [classId, _count]));
}

/** The classes that a child is in now, each with their enrollment, the earliest joined first. */
export function classesOf(tx: Transaction, studentId: string): Promise<(Enrollment & { class: Class })[]> {
  return tx.enrollment.findMany({
    where: { studentId, ...LIVE },
    include: { class: true },
    orderBy: { joinedAt: "asc" },
  });
}

/** `id` must be a well-formed UUID. */
export async function studentWhoCanSignIn(id: string): Promise<Student | undefined> {
  const [student] = await pipelined<Student>(
    "student_signing_in",
    `SELECT * FROM "Student" student WHERE id = $1::uuid AND EXISTS (SELECT FROM ${classesOfSql("student.id")})`,
    [id],
  );
  return student;
}

/** Each time that the child was out of the class, oldest first. One that still lasts ends at `now`. */
export function absencesUntil(member: Pick<Enrollment, "absences" | "leftAt">, now: Date): TimeInterval[] {
  return [...absencesOf(member), ...(member.leftAt ? [{ from: member.leftAt, to: now }] : [])];
}

/** The children who have left, with when, for a report's scope. */
export function leaversAmong(members: Member[]): { id: string; at: Date }[] {
  return members.flatMap(({ id, leftAt }) => (leftAt ? { id, at: leftAt } : []));
}
