import { prepared } from "../platform/database/prepared";
import { pool } from "../platform/db";
import { Refusal } from "../platform/http/refusal";
import { oneAtATime } from "./one-at-a-time";
import { signature } from "./signature";

/** The fifth wrong try in a row starts the first wait, and each one after it doubles the wait. */
export const THROTTLE = { freeTries: 5, firstWaitSeconds: 30, longestWaitSeconds: 900 };

export const studentKey = (studentId: string): string => `student:${studentId}`;
/** Signed, so that a password typed into the email field is not stored. */
export const teacherKey = (email: string): string => `teacher:${signature("throttle", email)}`;

const { freeTries, firstWaitSeconds, longestWaitSeconds } = THROTTLE;

/** SQL for the wait that follows so many wrong tries. */
const waitAfter = (tries: string): string => `make_interval(secs => CASE WHEN ${tries} < ${freeTries} THEN 0
  ELSE least(${firstWaitSeconds} * power(2, least(${tries} - ${freeTries}, 20)), ${longestWaitSeconds}) END)`;

/**
 * SQL that is true while the row `throttle` must wait. A wait that ends later than its length allows was stored
 * before the computer's clock went back, and is ignored. That check uses clock_timestamp(), because now() stands
 * still while a statement waits for a locked row.
 */
export const IS_WAITING = `(throttle.tries >= ${freeTries} AND throttle."nextTryAt" > now()
  AND throttle."nextTryAt" < clock_timestamp() + ${waitAfter("throttle.tries")} + interval '1 second')`;

const TRIES = `CASE WHEN throttle."nextTryAt" < now() - interval '1 day' THEN 1 ELSE throttle.tries + 1 END`;

const COUNT_TRY = `
  INSERT INTO "Throttle" AS throttle (key, tries, "nextTryAt") VALUES ($1, 1, now())
  ON CONFLICT (key) DO UPDATE SET tries = ${TRIES}, "nextTryAt" = now() + ${waitAfter(TRIES)}
  WHERE NOT ${IS_WAITING}
  RETURNING round(extract(epoch FROM "nextTryAt" - now()))::int AS seconds`;

const WAIT_LEFT = `
  SELECT greatest(1, ceil(extract(epoch FROM "nextTryAt" - now())))::int AS seconds FROM "Throttle" WHERE key = $1`;

export function mustWait(retryAfterSeconds: number): Refusal {
  const minutes = Math.ceil(retryAfterSeconds / 60);
  const wait = minutes === 1 ? "a minute" : `${minutes} minutes`;
  return new Refusal(429, "locked", `Too many wrong tries. Try again in ${wait}.`, { retryAfterSeconds });
}

/** Refuses during a wait. Returns the seconds of the wait that this try starts if it turns out wrong. */
export async function countTry(key: string): Promise<number> {
  const [counted] = await prepared<{ seconds: number }>("count_try", COUNT_TRY, [key]);
  if (counted) return counted.seconds;
  const [left] = (await pool().query<{ seconds: number }>(WAIT_LEFT, [key])).rows;
  throw mustWait(left?.seconds ?? 1);
}

/**
 * Checks a password or pictures, with a limit on wrong tries. `check` throws if they are wrong, and is told how long
 * a wait that would start. Each try counts as wrong until it passes, so parallel guesses get no extra tries. Tries
 * for one account run one at a time, so several right ones at once do not start a wait.
 */
export function throttled<T>(key: string, check: (waitIfWrong: number) => Promise<T>): Promise<T> {
  return oneAtATime(key, async () => {
    const result = await check(await countTry(key));
    await forgetTries(key);
    return result;
  });
}

export async function forgetTries(key: string): Promise<void> {
  await prepared("forget_tries", `DELETE FROM "Throttle" WHERE key = $1`, [key]);
}

/** Rows a day old no longer count, and some name students who have since been deleted. */
export async function forgetOldTries(): Promise<void> {
  await pool().query(
    `DELETE FROM "Throttle" WHERE "nextTryAt" NOT BETWEEN now() - interval '1 day' AND now() + interval '1 day'`,
  );
}
