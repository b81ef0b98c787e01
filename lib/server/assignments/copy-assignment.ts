import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { today } from "../classes/days";
import { requireClass } from "../classes/access";
import { idSchema } from "../classes/fields";
import { db } from "../db";
import { requireAssignment } from "./access";
import { MAX_TITLE_LENGTH } from "./assignment-input";
import { createAssignment } from "./create-assignment";

export const copyAssignmentSchema = z.object({ classId: idSchema });

/** Dates that have passed are dropped. In another class the copy is for everyone. */
export async function copyAssignment(
  actor: Actor,
  assignmentId: string,
  classId: string,
): Promise<{ id: string }> {
  const source = await requireAssignment(actor, assignmentId, "read");
  const now = today((await requireClass(actor, classId, "write")).timeZone);
  const chosen = await db().student.findMany({
    where: { id: { in: source.studentIds ?? [] }, classId, removedAt: null },
    select: { id: true },
  });
  const marked = `${source.title} (copy)`;
  return createAssignment(actor, classId, {
    ...source,
    title: source.classId === classId && marked.length <= MAX_TITLE_LENGTH ? marked : source.title,
    studentIds: chosen.length > 0 ? chosen.map(({ id }) => id) : null,
    startsOn: source.startsOn && source.startsOn >= now ? source.startsOn : null,
    dueOn: source.dueOn && source.dueOn >= now ? source.dueOn : null,
  });
}
