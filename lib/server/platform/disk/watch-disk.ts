import { pool } from "../db";
import { freeBytes, FULL_BELOW_BYTES, MEGABYTE } from "./space";
import { noteRoom, type Room } from "./warnings";

const LOW_BELOW_BYTES = 500 * MEGABYTE;

/**
 * Measures the embedded database's disk, and has the database refuse writes while that is full. A write to its
 * log that failed would stop Pipsum, and leave no page to say why.
 */
export async function checkDisk(dataDir: string): Promise<Room["level"]> {
  const free = freeBytes(dataDir);
  const level = free < FULL_BELOW_BYTES ? "full" : free < LOW_BELOW_BYTES ? "low" : "enough";
  noteRoom({ level, freeBytes: free });
  await pool().query(`SET default_transaction_read_only = ${level === "full"}`);
  return level;
}
