import { db, pool } from "../db";
import { Refusal } from "../http/refusal";
import { signature } from "./signature";

/** The fifth wrong try in a row starts the first wait, and each one after it doubles the wait. */
export const THROTTLE = { freeTries: 5, firstWaitSeconds: 30, longestWaitSeconds: 900 };

export const studentKey = (studentId: string): string => `student:${studentId}`;
/** Signed, so that a password typed into the email field is not stored. */
export const teacherKey = (email: string): string => `teacher:${signature("throttle", email)}`;

const TRIES = `CASE WHEN old."nextTryAt" < now() - interval '1 day' THEN 1 ELSE old.tries + 1 END`;

// A try that starts no wait is dated a little back, so that a parallel one with an earlier now() is not refused.
const COUNT_TRY = `
  INSERT INTO "Throttle" AS old (key, tries, "nextTryAt") VALUES ($1, 1, now() - interval '1 minute')
  ON CONFLICT (key) DO UPDATE SET
    tries = ${TRIES},
    "nextTryAt" = now() + make_interval(secs =>
      CASE WHEN ${TRIES} < $2 THEN -60 ELSE least($3 * power(2, least(${TRIES} - $2, 20)), $4) END)
  WHERE old."nextTryAt" <= now()
  RETURNING greatest(0, round(extract(epoch FROM "nextTryAt" - now())))::int AS seconds`;

const WAIT_LEFT = `
  SELECT greatest(1, ceil(extract(epoch FROM "nextTryAt" - now())))::int AS seconds FROM "Throttle" WHERE key = $1`;

export function mustWait(retryAfterSeconds: number): Refusal {
  const minutes = Math.ceil(retryAfterSeconds / 60);
  const wait = minutes === 1 ? "a minute" : `${minutes} minutes`;
  return new Refusal(429, "locked", `Too many wrong tries. Try again in ${wait}.`, { retryAfterSeconds });
}

/**
 * Counts a try before it is checked, in one statement, so that parallel requests get no extra ones.
 * Refuses during a wait. Returns the seconds of the wait that this try starts if it turns out wrong.
 */
export async function countTry(key: string): Promise<number> {
  const { freeTries, firstWaitSeconds, longestWaitSeconds } = THROTTLE;
  const values = [key, freeTries, firstWaitSeconds, longestWaitSeconds];
  const [counted] = (await pool().query<{ seconds: number }>(COUNT_TRY, values)).rows;
  if (counted) return counted.seconds;
  const [left] = (await pool().query<{ seconds: number }>(WAIT_LEFT, [key])).rows;
  throw mustWait(left?.seconds ?? 1);
}

export async function forgetTries(key: string): Promise<void> {
  await db().throttle.deleteMany({ where: { key } });
}

/** Rows this old no longer count, and some name students who have since been deleted. */
export async function forgetOldTries(): Promise<void> {
  await pool().query(`DELETE FROM "Throttle" WHERE "nextTryAt" < now() - interval '1 day'`);
}
