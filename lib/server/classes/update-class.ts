import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { db } from "../platform/db";
import { publish } from "../platform/topics";
import { rebuildSummaries } from "../play/rebuild-summaries";
import { recordsOf } from "../students/membership";
import { requireClass } from "./access";
import { unusedCode } from "./code";
import { checkTimeZone } from "./create-class";
import { classFields } from "./fields";

export const classChangesSchema = z.object(classFields).partial();

export async function updateClass(
  actor: Actor,
  classId: string,
  changes: z.infer<typeof classChangesSchema>,
): Promise<void> {
  const before = await requireClass(actor, classId, "write");
  const { timeZone = before.timeZone, ...others } = changes;
  const rezoned = timeZone !== before.timeZone;
  if (rezoned) await checkTimeZone(timeZone);
  await db().$transaction(async (tx) => {
    await tx.class.update({ where: { id: classId }, data: rezoned ? changes : others });
    if (!rezoned) return;
    const studentIds = (await recordsOf(tx, classId))
      .filter((member) => member.classId === classId)
      .map(({ id }) => id);
    await rebuildSummaries(tx, studentIds);
  });
  await publish(`class:${classId}`);
}

/** For when outsiders have learned the code. Children who are signed in stay signed in. */
export async function changeClassCode(actor: Actor, classId: string): Promise<{ code: string }> {
  await requireClass(actor, classId, "write");
  const data = { code: await unusedCode(db()) };
  return db().class.update({ where: { id: classId }, data, select: { code: true } });
}
