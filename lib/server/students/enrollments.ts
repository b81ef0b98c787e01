// Every change to who is in a class ends with `settleEnrollments`. The caller holds the classes' locks.
import type { Enrollment } from "../generated/client";
import { db, type Transaction } from "../platform/db";
import { publish, type Topic } from "../platform/topics";
import { rebuildSummaries } from "../play/rebuild-summaries";
import { classesOfSql } from "./membership";

export type Pair = Pick<Enrollment, "classId" | "studentId">;

const json = (pairs: Pair[]): string =>
  JSON.stringify(pairs.map(({ classId, studentId }) => ({ classId, studentId })));

/** A child who comes back keeps their first date, and the time between is an absence. */
export async function openEnrollments(
  tx: Transaction,
  pairs: Pair[],
  now: Date,
  imported = false,
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Enrollment" AS own ("classId", "studentId", "joinedAt", imported)
    SELECT "classId", "studentId", ${now.toISOString()}::timestamptz, ${imported}
    FROM json_to_recordset(${json(pairs)}::json) AS pair("classId" uuid, "studentId" uuid)
    ON CONFLICT ("classId", "studentId") DO UPDATE SET "leftAt" = NULL, removed = false, imported = excluded.imported,
      "nameNumber" = CASE WHEN own."leftAt" IS NULL THEN own."nameNumber" END,
      absences = own.absences || CASE WHEN own."leftAt" IS NULL THEN '[]'
        ELSE jsonb_build_array(jsonb_build_object('from', own."leftAt", 'to', excluded."joinedAt")) END`;
}

export async function endEnrollments(
  tx: Transaction,
  pairs: Pair[],
  now: Date,
  removed = false,
): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Enrollment" own SET "leftAt" = coalesce("leftAt", ${now.toISOString()}::timestamptz), removed = ${removed}
    FROM json_to_recordset(${json(pairs)}::json) AS pair("classId" uuid, "studentId" uuid)
    WHERE (own."classId", own."studentId") = (pair."classId", pair."studentId")`;
}

/**
 * Puts right what follows from these children's enrollments:
 * - A child who goes on in another class has left the archived ones, whose figures then stay as they are.
 * - The home class stays while the child is in it. After that it is the one they joined first, or of those the largest.
 * - A child who is in no class is signed out.
 */
export async function settleEnrollments(tx: Transaction, studentIds: string[]): Promise<void> {
  await tx.$executeRawUnsafe(
    `UPDATE "Enrollment" own SET "leftAt" = archived."archivedAt" FROM "Class" archived
    WHERE own."studentId" = ANY($1::uuid[]) AND own."leftAt" IS NULL AND archived.id = own."classId"
      AND archived."archivedAt" IS NOT NULL AND EXISTS (SELECT FROM ${classesOfSql('own."studentId"')})`,
    studentIds,
  );
  const moved = await tx.$queryRaw<{ id: string; rezoned: boolean }[]>`
    UPDATE "Student" student SET "classId" = home.id
    FROM "Class" before, (
      SELECT DISTINCT ON ("studentId") "studentId", class.id, class."timeZone"
      FROM "Enrollment" enrollment JOIN "Class" class ON class.id = enrollment."classId"
      JOIN "Student" child ON child.id = "studentId"
      WHERE "studentId" = ANY(${studentIds}::uuid[]) AND "leftAt" IS NULL
      ORDER BY "studentId", class.id <> child."classId", "joinedAt",
        CASE WHEN count(*) OVER (PARTITION BY "studentId") > 1
          THEN (SELECT count(*) FROM "Enrollment" WHERE "classId" = class.id AND "leftAt" IS NULL) END DESC, class.id) home
    WHERE student.id = home."studentId" AND before.id = student."classId" AND home.id <> before.id
    RETURNING student.id::text, home."timeZone" <> before."timeZone" AS rezoned`;
  // A child's days are those of their home class.
  const rezoned = moved.filter((each) => each.rezoned).map(({ id }) => id);
  if (rezoned.length > 0) await rebuildSummaries(tx, rezoned);
  await tx.$executeRawUnsafe(
    `DELETE FROM "Session" session WHERE session."studentId" = ANY($1::uuid[])
      AND NOT EXISTS (SELECT FROM ${classesOfSql('session."studentId"')})`,
    studentIds,
  );
}

/** Tells the child's own pages, and those of every class that they are or were in. Call it outside any transaction. */
export async function publishStudent(studentId: string): Promise<void> {
  const enrollments = await db().enrollment.findMany({ where: { studentId }, select: { classId: true } });
  await publish(`student:${studentId}`, ...enrollments.map(({ classId }): Topic => `class:${classId}`));
}
