import { lockClass } from "../classes/lock";
import type { Transaction } from "../platform/db";
import { studentsIn } from "./membership";
import { numberedNames } from "./names";

/**
 * Call it before changing who is in these classes, or their names. It takes each class's lock and stores the
 * numbers that namesakes have now, so that "Ana 2" on a printed card is the same child afterwards.
 */
export async function lockRoster(tx: Transaction, ...classIds: string[]): Promise<void> {
  // Always in one order, so that two requests cannot each wait for the other's class.
  for (const classId of new Set(classIds.toSorted())) {
    await lockClass(tx, classId);
    const students = await studentsIn(tx, classId);
    const numbered = [...numberedNames(students)].map(([id, { number }]) => ({ id, number }));
    await tx.$executeRaw`
      UPDATE "Enrollment" own SET "nameNumber" = shown.number
      FROM jsonb_to_recordset(${JSON.stringify(numbered)}::text::jsonb) AS shown(id uuid, number int)
      WHERE own."classId" = ${classId}::uuid AND own."studentId" = shown.id AND own."nameNumber" IS DISTINCT FROM shown.number`;
  }
}
