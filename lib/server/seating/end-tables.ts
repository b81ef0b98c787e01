import type { Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { db } from "../platform/db";
import { endTable } from "../play/manage-table";
import { tablesInPlay } from "./tables-in-play";

/** Ends every shared table of the class. Games that children play alone go on. */
export async function endAllTables(actor: Actor, classId: string): Promise<void> {
  await requireClass(actor, classId, "write");
  for (const { id } of await tablesInPlay(db(), classId)) await endTable(actor, id);
}
