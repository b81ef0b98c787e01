import { lockClass } from "../classes/lock";
import type { Transaction } from "../platform/db";
import { namesSql } from "./membership";
import { numberedNames, type Named } from "./names";

/**
 * Call it before changing who is in these classes, or their names. It takes each class's lock and stores the
 * numbers that namesakes have now, so that "Ana 2" on a printed card is the same child afterwards.
 */
export async function lockRoster(tx: Transaction, ...classIds: string[]): Promise<void> {
  if (classIds.length === 0) return;
  await lockClass(tx, ...classIds);
  const classes = await tx.$queryRawUnsafe<{ classId: string; students: Named[] }[]>(
    `SELECT wanted::text AS "classId", (${namesSql("wanted")}) AS students FROM unnest($1::uuid[]) wanted`,
    [...new Set(classIds)],
  );
  const numbered = classes.flatMap(({ classId, students }) =>
    [...numberedNames(students)].map(([id, { number }]) => ({ classId, id, number })),
  );
  await tx.$executeRaw`
    UPDATE "Enrollment" own SET "nameNumber" = shown.number
    FROM jsonb_to_recordset(${JSON.stringify(numbered)}::text::jsonb) AS shown("classId" uuid, id uuid, number int)
    WHERE (own."classId", own."studentId") = (shown."classId", shown.id) AND own."nameNumber" IS DISTINCT FROM shown.number`;
}
