import fs from "node:fs";
import os from "node:os";

export const MEGABYTE = 1024 * 1024;

/** The embedded database's log grows 16 MB at a time, and the database stops if one such step fails. */
export const FULL_BELOW_BYTES = 20 * MEGABYTE;

/** What this user may still write on the disk that holds `folder`. A disk that does not tell must not stop Pipsum. */
export function freeBytes(folder: string): number {
  try {
    const { blocks, bavail, bsize } = fs.statfsSync(folder);
    return blocks > 0 ? bavail * bsize : Infinity;
  } catch {
    return Infinity;
  }
}

export const isDiskFull = (folder: string): boolean => freeBytes(folder) < FULL_BELOW_BYTES;

const POSTGRES_DISK_FULL = "53100";

interface Failure extends NodeJS.ErrnoException {
  /** Where Prisma keeps the database's own error. */
  meta?: { driverAdapterError?: { cause?: { originalCode?: string } } };
  cause?: { originalCode?: string };
}

/** Whether a write failed for want of room or of quota, be it a file's, `pg`'s or Prisma's. */
export function isNoRoomError(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, errno, meta, cause } = error as Failure;
  const sqlState = (meta?.driverAdapterError?.cause ?? cause)?.originalCode ?? code;
  // Node 20 has no name for EDQUOT, only its number.
  const overQuota = code === "EDQUOT" || errno === -os.constants.errno.EDQUOT;
  return code === "ENOSPC" || overQuota || sqlState === POSTGRES_DISK_FULL;
}
