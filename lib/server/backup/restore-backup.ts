import type pg from "pg";
import {
  appliedMigrations,
  applyMigration,
  changingSchema,
  type Migration,
} from "../platform/database/migrations";
import { Problem } from "../platform/problem";
import { newerBackup, readBatches, type Header } from "./format";
import { remakeEnums } from "./remake-enums";
import { allTables, holdsData, quoted } from "./tables";

interface Restore {
  file: string;
  /** From `checkBackup`. */
  header: Header;
  migrations: Migration[];
  replace: boolean;
}

async function clear(client: pg.ClientBase, replace: boolean): Promise<void> {
  const tables = await allTables(client);
  if (tables.length > 0 && (await appliedMigrations(client)).length === 0) {
    throw new Problem("This database holds another program's tables, so give Pipsum one of its own.");
  }
  if (!replace && (await holdsData(client))) {
    throw new Problem(
      "The database is not empty, so add --replace if the backup should take the place of all that it holds.",
    );
  }
  for (const { name } of tables) await client.query(`DROP TABLE ${quoted(name)} CASCADE`);
  const enums = await client.query<{ name: string }>(
    "SELECT typname AS name FROM pg_type WHERE typtype = 'e' AND pg_type_is_visible(oid)",
  );
  for (const { name } of enums.rows) await client.query(`DROP TYPE ${quoted(name)}`);
}

// Foreign keys are the first to go and the last to return, since they rest on the other keys.
const KEYS_AND_INDEXES = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS remove,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS make,
    contype = 'f' AS "isForeign"
  FROM pg_constraint WHERE contype IN ('f', 'p', 'u') AND connamespace = quote_ident(current_schema())::regnamespace
  UNION ALL
  SELECT format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid), false
  FROM pg_index JOIN pg_class ON pg_class.oid = indexrelid
  WHERE relnamespace = quote_ident(current_schema())::regnamespace
    AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype <> 'f')
  ORDER BY "isForeign" DESC`;

/** Rows can then come in any order. Each index is built, and each key checked, once at the end. */
async function withoutKeys(client: pg.ClientBase, work: () => Promise<void>): Promise<void> {
  const { rows: keys } = await client.query<{ remove: string; make: string }>(KEYS_AND_INDEXES);
  for (const { remove } of keys) await client.query(remove);
  await work();
  for (const { make } of keys.toReversed()) await client.query(make);
}

async function load(client: pg.ClientBase, file: string, header: Header): Promise<void> {
  const inserts = new Map<string, string>();
  for (const { name, columns } of await allTables(client)) {
    const saved = header.columns[name];
    if (!saved) continue;
    const values = columns.map((column) => `(cells ->> ${saved.indexOf(column.name)})::${column.type}`);
    if (saved.length !== columns.length || columns.some((column) => !saved.includes(column.name))) {
      throw new Error(`its columns for ${name} are not those of its version`);
    }
    const names = columns.map((column) => quoted(column.name));
    inserts.set(
      name,
      `INSERT INTO ${quoted(name)} (${names}) SELECT ${values} FROM jsonb_array_elements($1) cells`,
    );
    // Rows that a migration put there are in the backup too.
    await client.query(`DELETE FROM ${quoted(name)}`);
  }
  for await (const { table, rows } of readBatches(file)) {
    const insert = inserts.get(table);
    if (!insert) throw new Error(`its table ${table} is not one of Pipsum's`);
    await client.query(insert, [JSON.stringify(rows)]);
  }
}

/** Rebuilds the schema as it was at the backup, loads the rows and migrates, all in one transaction. */
export async function restoreBackup(
  client: pg.ClientBase,
  { file, header, migrations, replace }: Restore,
): Promise<void> {
  const earlier = migrations.filter(({ name }) => header.migrations.includes(name));
  if (earlier.length < header.migrations.length) throw newerBackup();
  await changingSchema(client, async () => {
    try {
      await clear(client, replace);
      for (const migration of earlier) await applyMigration(client, migration);
      await remakeEnums(client);
      await withoutKeys(client, () => load(client, file, header));
      for (const migration of migrations)
        if (!earlier.includes(migration)) await applyMigration(client, migration);
      // A backup may be restored to recover a deleted class, so every warning of deletion starts again.
      await client.query(`UPDATE "Class" SET "warnedAt" = NULL`);
      for (const { name } of await allTables(client)) await client.query(`ANALYZE ${quoted(name)}`);
    } catch (error) {
      if (error instanceof Problem) throw error;
      throw new Problem(
        `The backup could not be loaded (${(error as Error).message}), so nothing was changed.`,
      );
    }
  });
}
