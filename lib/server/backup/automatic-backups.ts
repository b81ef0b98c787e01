import fs from "node:fs";
import path from "node:path";
import { pool } from "../platform/db";
import { logError } from "../platform/log";
import { backupName } from "./format";
import { backupStream, saveBackup } from "./make-backup";
import { holdsData } from "./tables";

const DAY_MS = 24 * 60 * 60 * 1000;
const AUTOMATIC = /^pipsum-[\dTZ-]+-(daily|before-.+)\.backup$/;

function folderIn(dataDir: string): string {
  const folder = path.join(dataDir, "backups");
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

/** Oldest first. Files of any other name are someone's own, and are left alone. */
function automaticBackups(dataDir: string): string[] {
  const folder = folderIn(dataDir);
  const names = fs.readdirSync(folder).filter((name) => AUTOMATIC.test(name));
  return names.sort().map((name) => path.join(folder, name));
}

/** Returns the file, or null when there is nothing to keep. */
export async function backUpAutomatically(
  dataDir: string,
  label: string,
  now = new Date(),
): Promise<string | null> {
  if (!(await holdsData(pool()))) return null;
  const folder = folderIn(dataDir);
  for (const name of fs.readdirSync(folder))
    if (name.endsWith(".partial")) fs.rmSync(path.join(folder, name));
  const file = path.join(folder, backupName(now, label));
  await saveBackup(backupStream(), file);
  fs.utimesSync(file, now, now);
  return file;
}

/** An upgrade that is tried again and again keeps one backup, so that it does not push the daily ones out. */
export async function backUpBeforeMigration(dataDir: string, migration: string): Promise<string | null> {
  const label = `before-${migration}`;
  const earlier = automaticBackups(dataDir).filter((file) => file.endsWith(`-${label}.backup`));
  const file = await backUpAutomatically(dataDir, label);
  for (const old of earlier) if (file && old !== file) fs.rmSync(old);
  return file;
}

function madeToday(file: string, now: Date): boolean {
  const { mtime } = fs.statSync(file);
  if (mtime <= now) return mtime.toDateString() === now.toDateString();
  // The file is dated in the future, so the clock has gone back. Backdate it, or that day would get no backup.
  const earlier = new Date(now.getTime() - 2 * DAY_MS);
  fs.utimesSync(file, earlier, earlier);
  return false;
}

/** Names that lie in the future are from before the clock went back, so they count as the oldest. */
function newestFirst(files: string[], now: Date): string[] {
  const isAhead = (file: string): boolean => path.basename(file) > backupName(now);
  return [...files.filter(isAhead), ...files.filter((file) => !isAhead(file))].reverse();
}

/** Once for each day of this computer's calendar, which means at the day's first start or soon after midnight. */
export async function backUpDaily(dataDir: string, kept: number, now = new Date()): Promise<string | null> {
  const daily = automaticBackups(dataDir).filter((file) => file.endsWith("-daily.backup"));
  if (daily.filter((file) => madeToday(file, now)).length > 0) return null;
  const file = await backUpAutomatically(dataDir, "daily", now);
  if (!file) return null;
  const others = automaticBackups(dataDir).filter((other) => other !== file);
  for (const old of newestFirst(others, now).slice(kept - 1)) {
    // On Windows, one that another program has open stays until the next day.
    await fs.promises.rm(old).catch((error: unknown) => logError("deleting an old backup failed", error));
  }
  return file;
}
