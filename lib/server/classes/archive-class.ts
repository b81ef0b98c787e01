import { z } from "zod";
import type { Actor } from "../accounts/actor";
import type { Class } from "../generated/client";
import { db, type Transaction } from "../platform/db";
import { publish } from "../platform/topics";
import { settleEnrollments } from "../students/enrollments";
import { requireClass } from "./access";
import { lockClass } from "./lock";

export const archiveSchema = z.object({ archived: z.boolean() });

async function bringBack(tx: Transaction, { id: classId, archivedAt }: Class, now: Date): Promise<void> {
  await tx.class.update({
    where: { id: classId },
    data: { archivedAt: null, warnedAt: null, pausedAt: null, unlisted: false },
  });
  if (!archivedAt) return;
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

/** Settle the children's enrollments afterwards. Returns their ids. */
export async function setArchived(
  tx: Transaction,
  classIds: string[],
  archived: boolean,
  now: Date,
): Promise<string[]> {
  if (classIds.length === 0) return [];
  await lockClass(tx, ...classIds);
  if (archived) {
    await tx.$executeRaw`
      UPDATE "Class" SET "archivedAt" = coalesce("archivedAt", ${now.toISOString()}::timestamptz), "pausedAt" = NULL
      WHERE id = ANY(${classIds}::uuid[])`;
  } else {
    for (const each of await tx.class.findMany({ where: { id: { in: classIds } } }))
      await bringBack(tx, each, now);
  }
  const [enrolled] = await tx.$queryRaw<{ ids: string[] }[]>`
    SELECT to_json(array(SELECT "studentId" FROM "Enrollment" WHERE "classId" = ANY(${classIds}::uuid[]))) AS ids`;
  return enrolled!.ids;
}

/** Only the owner, since archiving starts the wait after which a class is deleted. */
export async function archiveClass(actor: Actor, classId: string, archived: boolean): Promise<void> {
  await requireClass(actor, classId, "own");
  await db().$transaction(async (tx) =>
    settleEnrollments(tx, await setArchived(tx, [classId], archived, new Date())),
  );
  await publish(`class:${classId}`);
}
