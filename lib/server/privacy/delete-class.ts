import type { Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { db } from "../platform/db";
import { publish } from "../platform/topics";
import { checkConfirmation } from "./confirmation";
import { eraseClass, ERASE_TIMEOUT } from "./erase";
import { record } from "./record";

export async function deleteClass(actor: Actor, classId: string, typedName: string): Promise<void> {
  const { name } = await requireClass(actor, classId, "own");
  checkConfirmation(typedName, name);
  await db().$transaction(async (tx) => {
    await eraseClass(tx, classId);
    await record(tx, actor, "deletedClass", name);
  }, ERASE_TIMEOUT);
  await publish(`class:${classId}`);
}
