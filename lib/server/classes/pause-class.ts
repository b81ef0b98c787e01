import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { db } from "../platform/db";
import { publish } from "../platform/topics";
import { requireClass } from "./access";

export const pauseSchema = z.object({ paused: z.boolean() });

export async function pauseClass(actor: Actor, classId: string, paused: boolean): Promise<void> {
  const { pausedAt } = await requireClass(actor, classId, "write");
  // Restart the tables' clocks, so that the pause counts neither as answering time nor as a child being away.
  if (pausedAt && !paused) {
    await db().$executeRaw`
      UPDATE "Table" SET clock = clock || ${JSON.stringify({ changedAt: Date.now() })}::text::jsonb
      WHERE status = 'playing' AND id IN (
        SELECT "tableId" FROM "Seat" JOIN "Enrollment" USING ("studentId") WHERE open AND "classId" = ${classId}::uuid)`;
  }
  const ended = pausedAt && { lastPauseFrom: pausedAt, lastPauseTo: new Date() };
  await db().class.update({
    where: { id: classId },
    data: { pausedAt: paused ? new Date() : null, ...ended },
  });
  await publish(`class:${classId}`);
}
