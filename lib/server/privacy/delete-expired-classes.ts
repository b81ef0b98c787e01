import { daysUntilExpiry } from "../classes/expiry";
import { lockClass } from "../classes/lock";
import { db } from "../db";
import { eraseClass, ERASING } from "./erase";

/** Deletes the classes that have been archived for `ARCHIVE_DAYS`, and returns how many. Instances may run it at once. */
export async function deleteExpiredClasses(now = new Date()): Promise<number> {
  const archived = await db().class.findMany({ where: { archivedAt: { not: null } } });
  let deleted = 0;
  for (const { id, archivedAt } of archived) {
    if (!archivedAt || daysUntilExpiry(archivedAt, now) > 0) continue;
    await db().$transaction(async (tx) => {
      await lockClass(tx, id);
      // A teacher may have brought it back meanwhile.
      if ((await tx.class.count({ where: { id, archivedAt } })) === 0) return;
      await eraseClass(tx, id);
      deleted++;
    }, ERASING);
  }
  return deleted;
}
