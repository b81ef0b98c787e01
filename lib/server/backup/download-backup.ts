import { ReadableStream } from "node:stream/web";
import type { Actor } from "../accounts/actor";
import { forbidden } from "../platform/http/refusal";
import { log } from "../platform/log";
import { backupName } from "./format";
import { backupStream } from "./make-backup";

/** Starts at the first read, so that a HEAD request, whose body nobody reads, leaves no snapshot open. */
async function* onDemand(): AsyncGenerator<Uint8Array> {
  yield* backupStream();
}

export function downloadBackup(actor: Actor): { name: string; bytes: BodyInit } {
  if (actor.role !== "teacher" || !actor.isAdmin)
    throw forbidden("Only an administrator can download a backup.");
  log.info({ teacherId: actor.id }, "backup downloaded");
  return { name: backupName(new Date()), bytes: ReadableStream.from(onDemand()) as unknown as BodyInit };
}
