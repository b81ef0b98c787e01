import { randomBytes } from "node:crypto";
import { appliedMigrations } from "../platform/database/migrations";
import { isEmbedded, pool } from "../platform/db";
import { keptTables, quoted, type Queryable, type TableShape } from "./tables";

/** Every table as it was at one moment, however long the reading takes. */
export interface Snapshot {
  migrations: string[];
  tables: TableShape[];
  database: Queryable;
  /** A table's name in SQL. */
  source(table: string): string;
  close(): Promise<void>;
}

const COPY_PREFIX = "snapshot_";

async function inTransaction(): Promise<Snapshot> {
  const client = await pool().connect();
  // A broken connection also fails the next query, which is where it is reported.
  client.on("error", () => {});
  const close = async (): Promise<void> => client.release(true);
  try {
    await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = ISO");
    const migrations = await appliedMigrations(client);
    return { migrations, tables: await keptTables(client), database: client, source: quoted, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/**
 * The embedded database has one connection, which a long transaction would block. So the tables are copied quickly,
 * and the backup reads the copies.
 */
async function inCopies(): Promise<Snapshot> {
  const database = pool();
  const schema = COPY_PREFIX + randomBytes(8).toString("hex");
  const source = (table: string): string => `${schema}.${quoted(table)}`;
  const tables = await keptTables(database);
  const migrations = await appliedMigrations(database);
  const copies = tables.map(({ name }) => `CREATE UNLOGGED TABLE ${source(name)} AS TABLE ${quoted(name)}`);
  await database.query([`CREATE SCHEMA ${schema}`, ...copies].join(";"));
  // The copies may themselves have filled the disk, and so made the database read-only.
  const drop = `SET TRANSACTION READ WRITE; DROP SCHEMA ${schema} CASCADE`;
  const close = async (): Promise<void> => void (await database.query(drop));
  return { migrations, tables, database, source, close };
}

export function takeSnapshot(): Promise<Snapshot> {
  return isEmbedded() ? inCopies() : inTransaction();
}

/** The copies of a backup that a crash cut short. */
export async function dropLeftoverSnapshots(database: Queryable): Promise<void> {
  const { rows } = await database.query<{ name: string }>(
    "SELECT nspname AS name FROM pg_namespace WHERE starts_with(nspname, $1)",
    [COPY_PREFIX],
  );
  for (const { name } of rows) await database.query(`DROP SCHEMA ${quoted(name)} CASCADE`);
}
