import fs from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { renameWhenFree } from "../platform/process/rename-when-free";
import { FORMAT, type End, type Header } from "./format";
import { takeSnapshot, type Snapshot } from "./snapshot";
import { quoted } from "./tables";

/** A few milliseconds' work, so that a child's move never waits long behind a batch. */
const PAGES_PER_BATCH = 32;
/** Under half the processor time of the usual level, for a file that is a fifth larger. */
const QUICK_GZIP = { level: 3, chunkSize: 64 * 1024 };

async function* batchesOf(
  snapshot: Snapshot,
  table: Snapshot["tables"][number],
): AsyncGenerator<{ count: number; json: string }> {
  const source = snapshot.source(table.name);
  const values = table.columns.map(({ name }) => `${quoted(name)}::text`).join(", ");
  for (let page = 0; page < table.pages; page += PAGES_PER_BATCH) {
    const { rows } = await snapshot.database.query<{ count: number; json: string }>(
      `SELECT count(*)::int AS count, array_to_json(array_agg(ARRAY[${values}]))::text AS json
       FROM ${source} WHERE _place >= $1::tid AND _place < $2::tid`,
      [`(${page},0)`, `(${page + PAGES_PER_BATCH},0)`],
    );
    yield* rows.filter(({ count }) => count > 0);
  }
}

async function* backupLines(): AsyncGenerator<string> {
  const snapshot = await takeSnapshot();
  try {
    const header: Header = {
      pipsumBackup: FORMAT,
      madeAt: new Date().toISOString(),
      migrations: snapshot.migrations,
      columns: Object.fromEntries(
        snapshot.tables.map((table) => [table.name, table.columns.map(({ name }) => name)]),
      ),
    };
    yield `${JSON.stringify(header)}\n`;
    const end: End = { totalRows: 0 };
    for (const table of snapshot.tables) {
      for await (const { count, json } of batchesOf(snapshot, table)) {
        end.totalRows += count;
        yield `{"table":${JSON.stringify(table.name)},"rows":${json}}\n`;
      }
    }
    yield `${JSON.stringify(end)}\n`;
  } finally {
    await snapshot.close();
  }
}

/** The bytes of a backup of the whole database, made as they are read. */
export function backupStream(): Readable {
  // The pipeline hands any error to the stream that it returns.
  return pipeline(Readable.from(backupLines(), { highWaterMark: 2 }), createGzip(QUICK_GZIP), () => {});
}

/** Closes the file however the writing ends, because Windows may refuse to rename or delete an open one. */
async function writeAndFlush(bytes: Readable, file: string): Promise<void> {
  const handle = await fs.open(file, "w", 0o600);
  try {
    await fs.writeFile(handle, bytes);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** The file gets its name only once it is whole and on the disk. */
export async function saveBackup(bytes: Readable, file: string): Promise<void> {
  const draft = `${file}.partial`;
  try {
    await writeAndFlush(bytes, draft);
    await renameWhenFree(draft, file);
  } catch (error) {
    bytes.destroy();
    await fs.rm(draft, { force: true });
    throw error;
  }
}
