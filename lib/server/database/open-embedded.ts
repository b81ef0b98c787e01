import fs from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { lockFolder } from "./lock-folder";
import { servePglite, type ServedDatabase } from "./serve-pglite";

interface NodeFileSystem {
  NODEFS: { stream_ops: { fsync(stream: { nfd?: number }): number } };
}

export const databaseFolder = (dataDir: string): string => path.join(dataDir, "database");

/** PGlite starts with fsync off (`-F`), and its file system ignores the call even when it is on. */
async function openDurably(folder: string): Promise<PGlite> {
  const database = await PGlite.create(folder, {
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
      "-c",
      "wal_sync_method=fsync",
    ],
  });
  (database.Module as unknown as NodeFileSystem).NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
  return database;
}

/** A half-made folder would never open again, so it gets its name only once it is whole. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await openDurably(draft)).close();
  fs.renameSync(draft, folder);
}

/** After `onCrash` the database is unusable, and the process must end so that the next start recovers it. */
export async function openEmbedded(
  dataDir: string,
  onCrash: (error: unknown) => void,
): Promise<ServedDatabase> {
  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir, onCrash);
  try {
    const folder = databaseFolder(dataDir);
    if (!fs.existsSync(folder)) await create(folder);
    const served = await servePglite(await openDurably(folder), onCrash);
    return { url: served.url, close: () => served.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}
