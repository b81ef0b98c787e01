import { expiryOf, isArchived, isWarningDue } from "../classes/expiry";
import { lockClass } from "../classes/lock";
import { db } from "../platform/db";
import { eraseClass, ERASE_TIMEOUT } from "./erase";
import { record } from "./record";

/** Begins the warnings that are due, deletes the classes whose warning has run out, and returns how many. Instances may run it at once. */
export async function deleteExpiredClasses(now = new Date()): Promise<number> {
  const archived = await db().class.findMany({ where: { archivedAt: { not: null } } });
  let deleted = 0;
  for (const each of archived.filter(isArchived)) {
    const { id, archivedAt } = each;
    // Raising `ARCHIVE_DAYS` can end a warning, and the next one then starts afresh.
    const warnedAt = isWarningDue(each, now) ? (each.warnedAt ?? now) : null;
    if (warnedAt !== each.warnedAt)
      await db().class.updateMany({ where: { id, archivedAt }, data: { warnedAt } });
    if (expiryOf(each, now) > now) continue;
    await db().$transaction(async (tx) => {
      await lockClass(tx, id);
      // A teacher may have brought it back meanwhile.
      if ((await tx.class.count({ where: { id, archivedAt } })) === 0) return;
      await eraseClass(tx, id);
      await record(tx, null, "deletedClass", each.name);
      deleted++;
    }, ERASE_TIMEOUT);
  }
  return deleted;
}
