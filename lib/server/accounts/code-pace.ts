import { setTimeout as sleep } from "node:timers/promises";
import { prepared } from "../platform/database/prepared";
import { Refusal } from "../platform/http/refusal";

/** After `burst` wrong codes, all codes are answered one every `seconds`, from a queue of at most `queue`. */
export const CODE_PACE = { burst: 120, seconds: 1, queue: 10 };

// Each wrong code moves "nextTryAt" one step into the future. If it is further ahead than a full queue could have
// moved it, the computer's clock has gone back, and it is ignored. That check uses clock_timestamp(), because now()
// stands still while a statement waits for a locked row.
const PAID_AT = `CASE WHEN old."nextTryAt" > clock_timestamp() + make_interval(secs => $4::float + 2 * $3::float)
  THEN now() ELSE greatest(old."nextTryAt", now()) END`;

// One statement checks the code and counts it if it is wrong, so guesses sent in parallel cannot skip the wait.
const TAKE_TURN = `
  WITH price AS (
    SELECT CASE WHEN EXISTS (SELECT FROM "Class" WHERE code = $2 AND "archivedAt" IS NULL)
      THEN 0 ELSE $3::float END AS seconds)
  INSERT INTO "Throttle" AS old (key, tries, "nextTryAt")
  SELECT $1, 0, now() + make_interval(secs => seconds) FROM price
  ON CONFLICT (key) DO UPDATE SET "nextTryAt" = ${PAID_AT} + make_interval(secs => (TABLE price))
  WHERE ${PAID_AT} < now() + make_interval(secs => $4::float)
  RETURNING extract(epoch FROM "nextTryAt" - now())::float - (TABLE price) + $3::float AS owed`;

/** A right code waits or is refused just as a wrong one would be, or a quick reply would give it away. */
export async function waitForCodeTurn(key: string, code: string): Promise<void> {
  const { burst, seconds, queue } = CODE_PACE;
  const values = [key, code, seconds, (burst + queue) * seconds];
  const [turn] = await prepared<{ owed: number }>("code_turn", TAKE_TURN, values);
  if (!turn) {
    throw new Refusal(429, "tooFast", "Too many wrong codes. Wait a moment.", { retryAfterSeconds: 1 });
  }
  if (turn.owed > burst * seconds) await sleep((turn.owed - burst * seconds) * 1000);
}
