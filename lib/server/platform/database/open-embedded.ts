import fs from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { renameWhenFree } from "../process/rename-when-free";
import { lockFolder } from "./lock-folder";
import { servePglite, type ServedDatabase } from "./serve-pglite";

interface NodeFileSystem {
  NODEFS: { stream_ops: { fsync(stream: { nfd?: number }): number } };
}

export const databaseFolder = (dataDir: string): string => path.join(dataDir, "database");

/** PGlite takes all of it at the start. The usual 128 MB would only repeat what the system caches. */
const CACHE = "shared_buffers=48MB";

type OnCrash = (error: unknown) => void;

/** Windows and some network drives cannot flush a folder, and say so with one of these (nodejs/node#3879). */
const CANNOT_FLUSH_FOLDERS = ["EPERM", "EBADF", "EINVAL"];

/** Like PostgreSQL, goes on where folders cannot be flushed. Any failure to flush a file is thrown. */
export function flush(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (!(CANNOT_FLUSH_FOLDERS.includes(code) && fs.fstatSync(descriptor).isDirectory())) throw error;
  }
}

/**
 * PGlite starts with fsync off (`-F`), and its file system ignores the call even when it is on.
 * It also carries on after a failed write or flush of its log, where PostgreSQL stops and recovers.
 */
async function openDurably(folder: string, onCrash: OnCrash): Promise<PGlite> {
  const database = await PGlite.create(folder, {
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
      ...["wal_sync_method=fsync", "log_min_messages=panic", CACHE].flatMap((setting) => ["-c", setting]),
    ],
    // Nothing less than a panic is logged, so no line here quotes what someone typed.
    onStderr(line) {
      const reason = /PANIC: +(.*)/.exec(line)?.[1];
      if (reason) onCrash(new Error(reason));
      return false;
    },
  });
  (database.Module as unknown as NodeFileSystem).NODEFS.stream_ops.fsync = ({ nfd }) => {
    try {
      if (nfd !== undefined) flush(nfd);
    } catch (error) {
      onCrash(error);
    }
    return 0;
  };
  return database;
}

/** A half-made folder would never open again, so it gets its name only once it is whole. */
async function create(folder: string, onCrash: OnCrash): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await openDurably(draft, onCrash)).close();
  await renameWhenFree(draft, folder);
}

/** After `onCrash` the database is unusable, and the process must end so that the next start recovers it. */
export async function openEmbedded(dataDir: string, onCrash: OnCrash): Promise<ServedDatabase> {
  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir, onCrash);
  try {
    const folder = databaseFolder(dataDir);
    if (!fs.existsSync(folder)) await create(folder, onCrash);
    const served = await servePglite(await openDurably(folder, onCrash), onCrash);
    return { url: served.url, close: () => served.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}
