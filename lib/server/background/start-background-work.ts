import { sweepSignIns } from "../accounts/sweep-sign-ins";
import { forgetOldRecords } from "../privacy/record";
import { backUpDaily } from "../backup/automatic-backups";
import { maintainEmbedded } from "../platform/database/maintain-embedded";
import { isEmbedded } from "../platform/db";
import { noteBackupFailed, noteBackupWorks } from "../platform/disk/warnings";
import { checkDisk } from "../platform/disk/watch-disk";
import { forgetOldKeys } from "../requests/idempotency";
import { log, logError } from "../platform/log";
import { rewindTableClocks } from "../play/rewind-table-clocks";
import { deleteExpiredClasses } from "../privacy/delete-expired-classes";
import { openChannel } from "./channel";
import { endWithLauncher } from "./end-with-launcher";
import { whenClockGoesBack } from "../platform/process/watch-clock";

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** Now, and again that long after each run ends. */
function repeat(what: string, milliseconds: number, work: () => Promise<unknown>): void {
  void work()
    .catch((error: unknown) => logError(`${what} failed`, error))
    .then(() => setTimeout(() => repeat(what, milliseconds, work), milliseconds).unref());
}

/** Next and next-auth print whole errors, whose messages can quote what someone typed. */
function keepConsoleOutOfLog(): void {
  console.error = (...values: unknown[]) =>
    logError(
      "unexpected error",
      values.find((value) => value instanceof Error),
    );
}

async function checkStoredTimes(): Promise<void> {
  await sweepSignIns();
  await forgetOldKeys();
  await forgetOldRecords();
  await rewindTableClocks();
}

async function dailyBackup(dataDir: string): Promise<void> {
  try {
    const file = await backUpDaily(dataDir, Number(process.env.BACKUPS_KEPT));
    if (file) log.info({ file }, "daily backup made");
    noteBackupWorks();
  } catch (error) {
    noteBackupFailed(error);
    throw error;
  }
}

/** What the web server does besides answering requests. */
export async function startBackgroundWork(): Promise<void> {
  endWithLauncher();
  if (process.env.NODE_ENV === "production") keepConsoleOutOfLog();
  repeat("checking stored times", 60 * MINUTE, checkStoredTimes);
  whenClockGoesBack(
    () => void checkStoredTimes().catch((error: unknown) => logError("checking stored times failed", error)),
  );
  repeat("deleting expired classes", 60 * MINUTE, async () => {
    const classes = await deleteExpiredClasses();
    if (classes > 0) log.info({ classes }, "expired classes deleted");
  });
  if (!isEmbedded()) return;

  const dataDir = process.env.DATA_DIR!;
  await openChannel(dataDir);
  repeat("checking the disk", 2 * SECOND, () => checkDisk(dataDir));
  repeat("database upkeep", MINUTE, async () => {
    // A checkpoint that finds no room stops the database.
    if ((await checkDisk(dataDir)) !== "full") await maintainEmbedded();
  });
  if (process.env.PIPSUM_DEMO !== "1") repeat("daily backup", 10 * MINUTE, () => dailyBackup(dataDir));
}
