import fs from "node:fs";
import { backUpBeforeMigration } from "@/lib/server/backup/automatic-backups";
import { dropLeftoverSnapshots } from "@/lib/server/backup/snapshot";
import { migrate, pendingMigrations, readMigrations } from "@/lib/server/platform/database/migrations";
import { openEmbedded } from "@/lib/server/platform/database/open-embedded";
import type { ServedDatabase } from "@/lib/server/platform/database/serve-pglite";
import { storedSecret } from "@/lib/server/platform/database/stored-secret";
import { withClient } from "@/lib/server/platform/database/with-client";
import { disconnect } from "@/lib/server/platform/db";
import { keepReserve, spendReserveIfFull } from "@/lib/server/platform/disk/reserve";
import { isDiskFull } from "@/lib/server/platform/disk/space";
import { explain, Problem, reasonOf } from "@/lib/server/platform/problem";
import { channelFile } from "@/lib/server/background/channel";
import { root } from "./installation";
import type { Settings } from "./settings";

const fullDisk = (dataDir: string): string =>
  `The disk that holds ${dataDir} is full. Nothing is lost. Empty the bin, or delete downloads and videos, but nothing in that folder. Then start Pipsum again.`;

function stopAfterCrash(dataDir: string, error: unknown): never {
  console.error(
    isDiskFull(dataDir)
      ? `Pipsum has stopped. ${fullDisk(dataDir)}`
      : `The database stopped (${reasonOf(error)}). That usually means that the disk is full, so check that the disk has room and start Pipsum again.`,
  );
  process.exit(1);
}

// By default, passing a file size limit kills the process silently. With this listener the write fails, as on a full disk.
process.on("SIGXFSZ", () => {});

async function open({ DATABASE_URL, DATA_DIR }: Settings): Promise<ServedDatabase> {
  if (DATABASE_URL) {
    await withClient(DATABASE_URL, (client) => client.query("SELECT 1")).catch(
      explain("The database named by DATABASE_URL cannot be reached"),
    );
    return { url: DATABASE_URL, close: () => Promise.resolve() };
  }
  spendReserveIfFull(DATA_DIR);
  const database = await openEmbedded(DATA_DIR, (error) => stopAfterCrash(DATA_DIR, error))
    .catch((error: unknown) => {
      // PGlite's own errors do not say why a write failed.
      throw !(error instanceof Problem) && isDiskFull(DATA_DIR) ? new Problem(fullDisk(DATA_DIR)) : error;
    })
    .catch(explain(`The data folder ${DATA_DIR} cannot be opened`));
  keepReserve(DATA_DIR);
  fs.rmSync(channelFile(DATA_DIR), { force: true });
  await withClient(database.url, dropLeftoverSnapshots);
  return database;
}

/** Also sets the variables by which the server's code, here or in the web server, finds the database. */
export async function withDatabase<T>(settings: Settings, work: (url: string) => Promise<T>): Promise<T> {
  const database = await open(settings);
  Object.assign(process.env, {
    DATABASE_URL: database.url,
    PIPSUM_EMBEDDED: settings.DATABASE_URL ? "" : "1",
  });
  try {
    return await work(database.url);
  } finally {
    await disconnect();
    await database.close();
  }
}

export async function prepareDatabase(url: string, settings: Settings): Promise<void> {
  const migrations = readMigrations(root);
  const [next] = await withClient(url, (client) => pendingMigrations(client, migrations));
  if (next && !settings.DATABASE_URL) {
    const file = await backUpBeforeMigration(settings.DATA_DIR, next.name)
      .catch(explain("The database was not upgraded, because it could not be backed up first"))
      .finally(disconnect);
    if (file) console.log(`Upgrading the database. A backup from before is in ${file}`);
  }
  process.env.AUTH_SECRET = await withClient(url, async (client) => {
    if (next) await migrate(client, migrations);
    return settings.AUTH_SECRET ?? storedSecret(client);
  }).catch(explain("The database could not be brought up to date"));
}
