import { studentKey } from "../accounts/throttle";
import { lockClass } from "../classes/lock";
import type { Transaction } from "../platform/db";
import { settleEnrollments } from "../students/enrollments";
import { enrollmentsIn } from "../students/membership";

/** A class with years of answers can take longer to erase than other transactions are given. */
export const ERASE_TIMEOUT = { timeout: 10 * 60 * 1000 };

/**
 * A game that another child also played stays, with a seat that names nobody. Prompts, attempts, daily totals
 * and sign-ins go with the student's row.
 */
export async function eraseStudents(tx: Transaction, studentIds: string[]): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM "Table" t
    WHERE id IN (SELECT "tableId" FROM "Seat" WHERE "studentId" = ANY(${studentIds}::uuid[]))
      AND NOT EXISTS (
        SELECT 1 FROM "Seat" other
        WHERE other."tableId" = t.id AND other."studentId" IS NOT NULL AND other."studentId" <> ALL(${studentIds}::uuid[]))`;
  await tx.throttle.deleteMany({ where: { key: { in: studentIds.map(studentKey) } } });
  await tx.student.deleteMany({ where: { id: { in: studentIds } } });
}

/** Erases the children whose last class this is. Those who are in another keep everything, the games of this one too. */
export async function eraseClass(tx: Transaction, classId: string): Promise<void> {
  await lockClass(tx, classId);
  const members = await enrollmentsIn(tx, classId);
  await tx.enrollment.deleteMany({ where: { classId } });
  await settleEnrollments(
    tx,
    members.map(({ id }) => id),
  );
  // Settling has given a new home class to everyone who has one.
  const homeless = await tx.student.findMany({ where: { classId }, select: { id: true } });
  await eraseStudents(
    tx,
    homeless.map(({ id }) => id),
  );
  await tx.seat.updateMany({ where: { table: { classId } }, data: { assignmentId: null } });
  await tx.class.deleteMany({ where: { id: classId } });
}
