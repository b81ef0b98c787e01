import { setTimeout as sleep } from "node:timers/promises";
import { pool } from "../db";
import { Refusal } from "../http/refusal";

/** After `burst` wrong codes, all codes are answered one every `seconds`, from a queue of at most `queue`. */
export const CODE_PACE = { burst: 120, seconds: 1, queue: 10 };

// "nextTryAt" is when the wrong codes so far will have been paid for. One statement, for parallel requests.
const TAKE_TURN = `
  INSERT INTO "Throttle" AS old (key, tries, "nextTryAt") VALUES ($1, 0, now() + make_interval(secs => $2))
  ON CONFLICT (key) DO UPDATE SET "nextTryAt" = greatest(old."nextTryAt", now()) + make_interval(secs => $2)
  WHERE old."nextTryAt" < now() + make_interval(secs => $3)
  RETURNING extract(epoch FROM "nextTryAt" - now())::float AS owed`;

const GIVE_BACK = `UPDATE "Throttle" SET "nextTryAt" = "nextTryAt" - make_interval(secs => $2) WHERE key = $1`;

/** A right code waits its turn too, or a quick reply would give it away; but only a wrong one uses the turn up. */
export async function atCodePace<T>(key: string, lookUp: () => Promise<T | null>): Promise<T | null> {
  const { burst, seconds, queue } = CODE_PACE;
  const values = [key, seconds, (burst + queue) * seconds];
  const [turn] = (await pool().query<{ owed: number }>(TAKE_TURN, values)).rows;
  if (!turn) {
    throw new Refusal(429, "tooFast", "Too many wrong codes. Wait a moment.", { retryAfterSeconds: 1 });
  }
  if (turn.owed > burst * seconds) await sleep((turn.owed - burst * seconds) * 1000);
  const found = await lookUp();
  if (found) await pool().query(GIVE_BACK, [key, seconds]);
  return found;
}
