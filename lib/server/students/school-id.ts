import { sameId } from "@/lib/roster/same-child";
import type { Transaction } from "../platform/db";
import type { Student } from "../generated/client";
import { conflict } from "../platform/http/refusal";
import { recordsOf } from "./membership";
import { fullName } from "./names";

/** A gradebook would give two children with one ID each other's marks. Removed students count, as they can come back. */
export async function checkIdIsFree(
  tx: Transaction,
  { id, classId, externalId }: Pick<Student, "id" | "classId" | "externalId">,
): Promise<void> {
  const holder = (await recordsOf(tx, classId)).find(
    (other) => other.id !== id && sameId(other.externalId, externalId),
  );
  if (!holder) return;
  throw conflict(
    `${fullName(holder)}${holder.leftAt ? ", who was removed," : ""} already has the ID ${holder.externalId} in the class. ` +
      "If both are one child, use “Merge two records”. If not, change one of the IDs first.",
  );
}
