// The reserve is a file that only takes up space. If Pipsum starts on a full disk it deletes it, so that the database can
// recover and a teacher can sign in and read what is wrong.
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { freeBytes, FULL_BELOW_BYTES, isDiskFull, MEGABYTE } from "./space";

const RESERVE_BYTES = 32 * MEGABYTE;

const reserveFile = (dataDir: string): string => path.join(dataDir, "reserve");

export function spendReserveIfFull(dataDir: string): void {
  if (isDiskFull(dataDir)) fs.rmSync(reserveFile(dataDir), { force: true });
}

/** Does nothing while the disk cannot spare the room. */
export function keepReserve(dataDir: string): void {
  const file = reserveFile(dataDir);
  if (fs.statSync(file, { throwIfNoEntry: false })?.size === RESERVE_BYTES) return;
  if (freeBytes(dataDir) < RESERVE_BYTES + 2 * FULL_BELOW_BYTES) return;
  try {
    // Zeros would take up no room on a disk that compresses.
    fs.writeFileSync(file, randomBytes(RESERVE_BYTES));
  } catch {
    // A quota does not show in the free space, and Pipsum can run without a reserve.
    fs.rmSync(file, { force: true });
  }
}
