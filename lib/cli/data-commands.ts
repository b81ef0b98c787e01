import fs from "node:fs";
import path from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { backUpAutomatically } from "@/lib/server/backup/automatic-backups";
import { backupName, checkBackup } from "@/lib/server/backup/format";
import { saveBackup } from "@/lib/server/backup/make-backup";
import { restoreBackup } from "@/lib/server/backup/restore-backup";
import { FolderInUse } from "@/lib/server/platform/database/lock-folder";
import { appliedMigrations, readMigrations } from "@/lib/server/platform/database/migrations";
import { databaseFolder } from "@/lib/server/platform/database/open-embedded";
import { withClient } from "@/lib/server/platform/database/with-client";
import { disconnect } from "@/lib/server/platform/db";
import { findAddresses } from "@/lib/server/platform/http/find-addresses";
import { explain, Problem } from "@/lib/server/platform/problem";
import { askServer, channelFile, ERRANDS, type Errand } from "@/lib/server/background/channel";
import { root } from "./installation";
import { prepareDatabase, withDatabase } from "./open-database";
import type { Settings } from "./settings";
import { CONNECTION_NAME } from "./web-server";

/** Runs the job in this process, or asks a running server to, since only one process can open the embedded database. */
export async function runErrand(
  settings: Settings,
  errand: Errand,
  argument: string,
  receive: (result: Readable) => Promise<void>,
): Promise<void> {
  const { DATA_DIR, DATABASE_URL } = settings;
  // A school can be imported before Pipsum has ever been started.
  const needsData = errand !== "import";
  if (needsData && !DATABASE_URL && !fs.existsSync(databaseFolder(DATA_DIR))) {
    throw new Problem(`There is no Pipsum data in ${DATA_DIR}, so check DATA_DIR or DATABASE_URL.`);
  }
  try {
    await withDatabase(settings, async (url) => {
      if (needsData && (await withClient(url, appliedMigrations)).length === 0)
        throw new Problem("Pipsum has never been started on this database.");
      // A backup does not migrate the database first, so that one can be made before an upgrade.
      if (errand !== "backup") await prepareDatabase(url, settings);
      await receive(await ERRANDS[errand](argument));
    });
  } catch (error) {
    if (!(error instanceof FolderInUse && fs.existsSync(channelFile(DATA_DIR)))) throw error;
    const failed = "The running Pipsum did not answer. Its window may say why, such as a full disk";
    await receive(await askServer(DATA_DIR, errand, argument).catch(explain(failed)));
  }
}

/** npm runs a script in the package's folder, and says in INIT_CWD where the command was typed. */
export function asTyped(file: string): string {
  return path.resolve((process.env.npm_lifecycle_event === "pipsum" && process.env.INIT_CWD) || ".", file);
}

export async function backUp(settings: Settings, target = "."): Promise<void> {
  const isFolder = fs.statSync(asTyped(target), { throwIfNoEntry: false })?.isDirectory();
  const file = path.join(asTyped(target), isFolder ? backupName(new Date()) : "");
  if (fs.existsSync(file)) throw new Problem(`There is already a file ${file}, so choose another name.`);
  await runErrand(settings, "backup", "", (bytes) =>
    saveBackup(bytes, file).catch(explain("The backup could not be written")),
  );
  console.log(`Backed up to ${file}`);
}

export async function restore(settings: Settings, typed: string, replace: boolean): Promise<void> {
  const file = asTyped(typed);
  const header = await checkBackup(file);
  await withDatabase(settings, async (url) => {
    if (replace && !settings.DATABASE_URL) {
      const before = await backUpAutomatically(settings.DATA_DIR, "before-restore")
        .catch(explain("Nothing was changed, because the present data could not be backed up first"))
        .finally(disconnect);
      if (before) console.log(`The present data is backed up in ${before}`);
    }
    await withClient(url, async (client) => {
      const instances = await client.query(
        "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1",
        [CONNECTION_NAME],
      );
      if (instances.rowCount)
        throw new Problem("Pipsum is running on this database, so stop every instance first.");
      await restoreBackup(client, { file, header, migrations: readMigrations(root), replace });
    });
  });
  console.log(`Restored the backup of ${header.madeAt} (${header.totalRows} rows). Start Pipsum to use it.`);
}

export async function resetPassword(settings: Settings, email: string): Promise<void> {
  const { classroom, thisComputer } = findAddresses(settings);
  process.env.PIPSUM_ADDRESS = classroom ?? thisComputer;
  await runErrand(settings, "resetLink", email, async (link) => {
    console.log(
      `Open this link to choose a new password. It works once, while Pipsum is running:\n  ${await text(link)}`,
    );
  });
}
