import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";

interface LockOptions {
  /** A holder touches its lock more often than this, so an older lock was left by a crash. */
  staleMilliseconds: number;
  waitMilliseconds: number;
  onLost?: (error: Error) => void;
}

const RETRY_MILLISECONDS = 250;

const touchedAt = (lock: string): number | undefined => fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs;

/** If the clock is set back, a lock left by a crash is dated in the future, and would not count as stale until that date. */
async function ageIfAbandoned(lock: string, staleMilliseconds: number): Promise<void> {
  const before = touchedAt(lock);
  if (before === undefined || before <= Date.now()) return;
  await sleep(staleMilliseconds);
  const longAgo = new Date(Date.now() - 2 * staleMilliseconds);
  if (touchedAt(lock) === before) fs.utimesSync(lock, longAgo, longAgo);
}

/** Makes the folder `lock`, and returns how to release it. Throws ELOCKED if another process keeps it. */
export async function takeLock(
  lock: string,
  { staleMilliseconds, waitMilliseconds, onLost }: LockOptions,
): Promise<() => Promise<void>> {
  await ageIfAbandoned(lock, staleMilliseconds);
  return lockfile.lock(lock, {
    lockfilePath: lock,
    realpath: false,
    stale: staleMilliseconds,
    retries: { retries: waitMilliseconds / RETRY_MILLISECONDS, factor: 1, minTimeout: RETRY_MILLISECONDS },
    ...(onLost && { onCompromised: onLost }),
  });
}
