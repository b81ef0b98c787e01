import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { db, type Transaction } from "../platform/db";
import { publish } from "../platform/topics";
import { settleEnrollments } from "../students/enrollments";
import { requireClass } from "./access";
import { lockClass } from "./lock";

export const archiveSchema = z.object({ archived: z.boolean() });

/** Settle the children's enrollments afterwards. Returns their ids. */
export async function setArchived(
  tx: Transaction,
  classId: string,
  archived: boolean,
  now: Date,
): Promise<string[]> {
  await lockClass(tx, classId);
  const { archivedAt } = await tx.class.findUniqueOrThrow({ where: { id: classId } });
  const archive = archived
    ? { archivedAt: archivedAt ?? now }
    : { archivedAt: null, warnedAt: null, unlisted: false };
  await tx.class.update({ where: { id: classId }, data: { ...archive, pausedAt: null } });
  if (!archived && archivedAt) {
    // No child could sign in, so the days in between were not missed.
    await tx.$executeRaw`
      UPDATE "Assignment" SET closures = closures || ${JSON.stringify([{ from: archivedAt, to: now }])}::text::jsonb
      WHERE "classId" = ${classId}::uuid`;
    // Those who left it only because it was archived.
    await tx.enrollment.updateMany({
      where: { classId, leftAt: archivedAt, removed: false },
      data: { leftAt: null },
    });
  }
  return (await tx.enrollment.findMany({ where: { classId } })).map(({ studentId }) => studentId);
}

/** Only the owner, since archiving starts the wait after which a class is deleted. */
export async function archiveClass(actor: Actor, classId: string, archived: boolean): Promise<void> {
  await requireClass(actor, classId, "own");
  await db().$transaction(async (tx) =>
    settleEnrollments(tx, await setArchived(tx, classId, archived, new Date())),
  );
  await publish(`class:${classId}`);
}
