import { once } from "node:events";
import path from "node:path";
import { oneAtATime } from "../accounts/one-at-a-time";
import { Refusal } from "../platform/http/refusal";
import { runJob, type Job, type Outcome, type Reader, type Unreadable } from "./read-job";
import type { READERS } from "./readers";

/** Where `tools/scripts/bundle-reader.ts` puts `reader-thread.ts`. */
export const READER_THREAD = ".next/reader-thread.mjs";

async function onOwnThread(job: Job): Promise<Outcome> {
  // Not imported, or Next's bundler would try to follow the thread's file.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const worker = new Worker(path.resolve(/* turbopackIgnore: true */ READER_THREAD), { workerData: job });
  const [outcome] = await once(worker, "message");
  return outcome as Outcome;
}

export function refusalOf({ code, message }: Unreadable): Refusal {
  return new Refusal(code === "tooLarge" ? 413 : 400, code, message);
}

/** A production server reads on another thread, so that play goes on, and one list at a time, to bound the memory. */
export async function readAside<Name extends Reader>(
  reader: Name,
  input: Job<Name>["input"],
): Promise<Awaited<ReturnType<(typeof READERS)[Name]>>> {
  const serving = process.env.NODE_ENV === "production" && process.env.PIPSUM_LAUNCHED === "1";
  const job = { reader, input };
  const outcome = await (serving ? oneAtATime("reader", () => onOwnThread(job)) : runJob(job));
  if ("list" in outcome) return outcome.list as never;
  throw refusalOf(outcome.unreadable);
}
