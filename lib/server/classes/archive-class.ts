import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { db } from "../platform/db";
import { publish } from "../platform/topics";
import { requireClass } from "./access";

export const archiveSchema = z.object({ archived: z.boolean() });

/** Only the owner, since archiving starts the wait after which a class is deleted. */
export async function archiveClass(actor: Actor, classId: string, archived: boolean): Promise<void> {
  const { archivedAt } = await requireClass(actor, classId, "own");
  await db().$transaction(async (tx) => {
    const archive = archived
      ? { archivedAt: archivedAt ?? new Date() }
      : { archivedAt: null, warnedAt: null };
    await tx.class.update({ where: { id: classId }, data: { ...archive, pausedAt: null } });
    if (archived) await tx.session.deleteMany({ where: { student: { classId } } });
    else if (archivedAt) {
      // No child could sign in, so the days in between were not missed.
      await tx.$executeRaw`
        UPDATE "Assignment" SET closures = closures || ${JSON.stringify([{ from: archivedAt, to: new Date() }])}::text::jsonb
        WHERE "classId" = ${classId}::uuid`;
    }
  });
  await publish(`class:${classId}`);
}
