import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { db } from "../db";
import { publish } from "../live/topics";
import { requireClass } from "./access";

export const pauseSchema = z.object({ paused: z.boolean() });

export async function pauseClass(actor: Actor, classId: string, paused: boolean): Promise<void> {
  await requireClass(actor, classId, "write");
  await db().class.update({ where: { id: classId }, data: { pausedAt: paused ? new Date() : null } });
  await publish(`class:${classId}`);
}
