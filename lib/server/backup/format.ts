import fs from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import { Problem } from "../platform/problem";

// A backup is gzipped lines of JSON: a header, batches of rows, and an end mark.
// Every value is PostgreSQL's own text for it, or null, so it reads the same in any version.

export const FORMAT = 1;

/** Without zod, which would copy each of a hundred million cells. */
function areRows(rows: unknown): boolean {
  const isCell = (cell: unknown): boolean => cell === null || typeof cell === "string";
  return Array.isArray(rows) && rows.every((row) => Array.isArray(row) && row.every(isCell));
}

const header = z.object({
  pipsumBackup: z.number(),
  madeAt: z.string(),
  migrations: z.array(z.string()),
  columns: z.record(z.string(), z.array(z.string())),
});
const batch = z.object({ table: z.string(), rows: z.custom<(string | null)[][]>(areRows) });
const end = z.object({ totalRows: z.number() });

export type Header = z.infer<typeof header>;
export type Batch = z.infer<typeof batch>;
export type End = z.infer<typeof end>;

export function backupName(madeAt: Date, label?: string): string {
  const time = madeAt.toISOString().replace(/:|\.\d+/g, "");
  return `pipsum-${time}${label ? `-${label}` : ""}.backup`;
}

export function newerBackup(): Problem {
  return new Problem("This backup was made by a newer Pipsum, so install that version or a later one.");
}

// Not readline, which in newer Nodes also breaks lines at U+2028, a character that JSON leaves as it is.
async function* readLines(file: string): AsyncGenerator<string> {
  let rest = "";
  for await (const text of pipeline(fs.createReadStream(file), createGunzip(), () => {}).setEncoding(
    "utf8",
  )) {
    const lines = (text as string).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    yield* lines;
  }
}

export async function* readBatches(file: string): AsyncGenerator<Batch> {
  for await (const line of readLines(file)) {
    const value: unknown = JSON.parse(line);
    if (batch.safeParse(value).success) yield value as Batch;
  }
}

/** Reads the whole file, since gzip's checksum comes last. */
export async function checkBackup(file: string): Promise<Header & End> {
  let first: Header | undefined;
  let last: End | undefined;
  let rows = 0;
  try {
    for await (const line of readLines(file)) {
      const value = JSON.parse(line) as Partial<Header>;
      if (Number(value.pipsumBackup) > FORMAT) throw newerBackup();
      if (!first) first = header.parse(value);
      else if ("totalRows" in value) last = end.parse(value);
      else rows += batch.parse(value).rows.length;
    }
    if (!first || last?.totalRows !== rows) throw new Error("incomplete");
    return { ...first, ...last };
  } catch (error) {
    if (error instanceof Problem) throw error;
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) throw new Problem(`The file ${file} cannot be read (${code}).`);
    throw new Problem(`The file ${file} is damaged or is not a Pipsum backup, so nothing was changed.`);
  }
}
