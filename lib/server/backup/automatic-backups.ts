import fs from "node:fs";
import path from "node:path";
import { pool } from "../db";
import { backupName } from "./format";
import { backupStream, saveBackup } from "./make-backup";
import { holdsData } from "./tables";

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

/** Once for each day of this computer's calendar, which means at the day's first start or soon after midnight. */
export async function backUpDaily(dataDir: string, kept: number, now = new Date()): Promise<string | null> {
  const madeToday = (file: string): boolean =>
    file.endsWith("-daily.backup") && fs.statSync(file).mtime.toDateString() === now.toDateString();
  if (automaticBackups(dataDir).some(madeToday)) return null;
  const file = await backUpAutomatically(dataDir, "daily", now);
  // The new one stays even if the clock has gone back and it sorts first.
  const others = automaticBackups(dataDir).filter((other) => other !== file);
  if (file) for (const old of others.reverse().slice(kept - 1)) fs.rmSync(old);
  return file;
}
