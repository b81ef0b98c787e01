import { setTimeout as sleep } from "node:timers/promises";
import { decode, encode } from "next-auth/jwt";
import type { Actor } from "../accounts/actor";
import { signature } from "../accounts/signature";
import { db } from "../platform/db";
import { logError } from "../platform/log";
import { invalid, Refusal } from "../platform/http/refusal";

const KEY = /^[\x20-\x7e]{1,255}$/;
const KEEP_MS = 24 * 60 * 60 * 1000;
const POLL_MS = 100;
/** How long after a request began its repeat still waits for the reply. */
const WAIT_MS = 30_000;

/**
 * Runs `work` once for each `Idempotency-Key` of a caller, and gives a repeat the first reply. A request that
 * fails leaves its key unused. Without the header it only runs `work`.
 */
export async function oncePerKey(
  { actor, request }: { actor: Actor; request: Request },
  input: unknown,
  work: () => Promise<unknown>,
): Promise<unknown> {
  const key = request.headers.get("idempotency-key");
  if (key === null || request.method === "GET") return work();
  if (!KEY.test(key)) throw invalid("An Idempotency-Key is 1 to 255 ASCII characters.");
  const id = signature("request", `${actor.id}:${key}`);
  const asked = [key, request.method, new URL(request.url).pathname, input];
  const fingerprint = signature("fingerprint", JSON.stringify(asked));
  const cipher = { secret: signature("reply", `${actor.id}:${key}`), salt: id };

  for (let waited = 0; ; waited += POLL_MS) {
    // The primary key lets one request in, whichever instance it reaches.
    const claim = await db().keyedRequest.createMany({ data: { id, fingerprint }, skipDuplicates: true });
    if (claim.count === 1) return runAndRemember(id, cipher, work);
    const first = await db().keyedRequest.findUnique({ where: { id } });
    if (!first) continue;
    if (first.fingerprint !== fingerprint) {
      throw new Refusal(422, "keyReused", "That Idempotency-Key was used for a different request.");
    }
    if (first.reply) return (await decode({ ...cipher, token: first.reply }))?.reply;
    // The server may have stopped between the work and its record, so doing it again could do it twice.
    if (Math.max(waited, Date.now() - first.createdAt.getTime()) > WAIT_MS) {
      throw new Refusal(409, "outcomeUnknown", "That may have been saved already. Reload the page to see.");
    }
    await sleep(POLL_MS);
  }
}

async function runAndRemember(
  id: string,
  cipher: { secret: string; salt: string },
  work: () => Promise<unknown>,
): Promise<unknown> {
  const result = await work().catch(async (error: unknown) => {
    await db().keyedRequest.deleteMany({ where: { id } });
    throw error;
  });
  const reply = await encode({ ...cipher, token: { reply: result } });
  await db()
    .keyedRequest.updateMany({ where: { id }, data: { reply } })
    // The work succeeded, so failing to store the reply must not fail the request.
    .catch((error: unknown) => logError("a reply was not remembered", error));
  return result;
}

export async function forgetOldKeys(now = new Date()): Promise<void> {
  await db().keyedRequest.deleteMany({ where: { createdAt: { lt: new Date(now.getTime() - KEEP_MS) } } });
}
