import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type pg from "pg";
import { Problem } from "../problem";

export interface Migration {
  name: string;
  sql: string;
}

/** Prisma's own bookkeeping table, so that `prisma migrate status` understands the database. */
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

export function readMigrations(root: string): Migration[] {
  const folder = path.join(root, "prisma", "migrations");
  return fs
    .readdirSync(folder)
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => {
      const text = fs.readFileSync(path.join(folder, name, "migration.sql"), "utf8");
      // Git for Windows may check files out with CRLF, which would change their checksums.
      return { name, sql: text.replaceAll("\r\n", "\n") };
    });
}

export async function appliedMigrations(client: Pick<pg.Pool, "query">): Promise<string[]> {
  const history = await client.query("SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (history.rowCount === 0) return [];
  const { rows } = await client.query<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
  );
  return rows.map((row) => row.name);
}

export async function pendingMigrations(client: pg.ClientBase, known: Migration[]): Promise<Migration[]> {
  const applied = await appliedMigrations(client);
  if (applied.some((name) => !known.some((migration) => migration.name === name))) {
    throw new Problem(
      "This database was last used by a newer Pipsum, so install that version or a later one.",
    );
  }
  return known.filter((migration) => !applied.includes(migration.name));
}

/** Runs `work` in a transaction that only one process at a time can be in. */
export async function changingSchema<T>(client: pg.ClientBase, work: () => Promise<T>): Promise<T> {
  await client.query("BEGIN");
  try {
    await client.query("SELECT pg_advisory_xact_lock(hashtext('pipsum schema'))");
    const result = await work();
    await client.query("COMMIT");
    return result;
  } catch (error) {
    await client.query("ROLLBACK").catch(() => {});
    throw error;
  }
}

/** Call it inside `changingSchema`. */
export async function applyMigration(client: pg.ClientBase, { name, sql }: Migration): Promise<void> {
  await client.query(CREATE_HISTORY);
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
  );
}

/**
 * Each migration commits together with its history row. Prisma's engine commits them apart, and a
 * crash between the two leaves a database that it refuses until someone repairs it by hand.
 */
export async function migrate(client: pg.ClientBase, known: Migration[]): Promise<void> {
  let applied: Migration | undefined;
  do {
    applied = await changingSchema(client, async () => {
      const [next] = await pendingMigrations(client, known);
      if (next) await applyMigration(client, next);
      return next;
    });
  } while (applied);
}
