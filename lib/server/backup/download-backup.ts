import { ReadableStream } from "node:stream/web";
import type { Actor } from "../accounts/actor";
import { db } from "../platform/db";
import { forbidden } from "../platform/http/refusal";
import { record } from "../privacy/record";
import { backupName } from "./format";
import { backupStream } from "./make-backup";

/** Starts at the first read, so that a HEAD request, whose body nobody reads, leaves no snapshot open. */
async function* onDemand(): AsyncGenerator<Uint8Array> {
  yield* backupStream();
}

export async function downloadBackup(actor: Actor): Promise<{ name: string; bytes: BodyInit }> {
  if (actor.role !== "teacher" || !actor.isAdmin)
    throw forbidden("Only an administrator can download a backup.");
  await record(db(), actor, "backedUp", "");
  return { name: backupName(new Date()), bytes: ReadableStream.from(onDemand()) as unknown as BodyInit };
}
