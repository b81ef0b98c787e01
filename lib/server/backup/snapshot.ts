import { randomBytes } from "node:crypto";
import { appliedMigrations } from "../platform/database/migrations";
import { isEmbedded, pool } from "../platform/db";
import { keptTables, quoted, type Queryable, type TableShape } from "./tables";

/** Every table as it was at one moment, however long the reading takes. */
export interface Snapshot {
  migrations: string[];
  /** `pages` is how many of the database's pages the table's rows lay in. */
  tables: (TableShape & { pages: number })[];
  database: Queryable;
  /** SQL for a FROM list: the table's rows, each with its `_place` among those pages. */
  source(table: string): string;
  close(): Promise<void>;
}

const SCHEMA_PREFIX = "snapshot_";

const rowsSql = (table: string): string => `SELECT ctid AS _place, * FROM ${quoted(table)}`;

async function contentsOf(client: Queryable): Promise<Pick<Snapshot, "migrations" | "tables">> {
  const tables = await keptTables(client);
  const { rows } = await client.query<{ pages: number }>(
    `SELECT (pg_relation_size(name) / current_setting('block_size')::int)::int AS pages
     FROM unnest($1::text[]) WITH ORDINALITY AS listed(name, position) ORDER BY position`,
    [tables.map(({ name }) => quoted(name))],
  );
  return {
    migrations: await appliedMigrations(client),
    tables: tables.map((table, index) => ({ ...table, pages: rows[index]!.pages })),
  };
}

async function inTransaction(): Promise<Snapshot> {
  const client = await pool().connect();
  // A broken connection also fails the next query, which is where it is reported.
  client.on("error", () => {});
  const close = async (): Promise<void> => client.release(true);
  try {
    await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = ISO");
    const source = (table: string): string => `(${rowsSql(table)}) kept`;
    return { ...(await contentsOf(client)), database: client, source, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** SQL that is true of a row that was written before the transaction `moment`. `xmin` is the transaction that wrote it. */
const olderSql = (xmin: string, moment: string): string => `age(${xmin}) > age('${moment}'::xid)`;

/** A table for the old versions of a table's rows, and a function of the same name that puts one there. */
function savedRowsSql(saved: string, table: string): string {
  return `CREATE UNLOGGED TABLE ${saved} AS ${rowsSql(table)} WITH NO DATA;
    CREATE INDEX ON ${saved} (_place);
    CREATE FUNCTION ${saved}() RETURNS trigger LANGUAGE plpgsql
      AS $$ BEGIN INSERT INTO ${saved} SELECT OLD.ctid, OLD.*; RETURN NULL; END $$`;
}

/** From now on, an older row that is changed or deleted is first saved in `schema`, with the place that it had. */
async function beginSaving(
  schema: string,
): Promise<Pick<Snapshot, "migrations" | "tables"> & { moment: string }> {
  const client = await pool().connect();
  try {
    await client.query("BEGIN");
    const contents = await contentsOf(client);
    const { rows } = await client.query<{ id: string }>("SELECT pg_current_xact_id()::xid::text AS id");
    const moment = rows[0]!.id;
    const triggers = contents.tables.map(
      ({ name }) => `CREATE TRIGGER ${schema} AFTER UPDATE OR DELETE ON ${quoted(name)}
        FOR EACH ROW WHEN (${olderSql("OLD.xmin", moment)}) EXECUTE FUNCTION ${schema}.${quoted(name)}()`,
    );
    await client.query([...triggers, "COMMIT"].join(";"));
    return { ...contents, moment };
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
}

/**
 * The embedded database has one connection, which a long transaction would block. So the moment is pieced together from the
 * rows that have not changed since, and the saved versions of those that have. No other transaction can be under way at it.
 */
async function withSavedRows(): Promise<Snapshot> {
  const schema = SCHEMA_PREFIX + randomBytes(8).toString("hex");
  const savedOf = (table: string): string => `${schema}.${quoted(table)}`;
  // A disk that fills meanwhile makes the database read-only. Dropping the functions drops their triggers.
  const close = async (): Promise<void> =>
    void (await pool().query(`SET TRANSACTION READ WRITE; DROP SCHEMA ${schema} CASCADE`));
  await pool().query(`CREATE SCHEMA ${schema}`);
  try {
    // One at a time, since each new file is flushed, and moves can go in between.
    for (const { name } of await keptTables(pool())) await pool().query(savedRowsSql(savedOf(name), name));
    const { moment, ...contents } = await beginSaving(schema);
    const source = (table: string): string =>
      `(${rowsSql(table)} WHERE ${olderSql("xmin", moment)} UNION ALL TABLE ${savedOf(table)}) kept`;
    return { ...contents, database: pool(), source, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export function takeSnapshot(): Promise<Snapshot> {
  return isEmbedded() ? withSavedRows() : inTransaction();
}

/** What a backup left when a crash cut it short. */
export async function dropLeftoverSnapshots(database: Queryable): Promise<void> {
  const { rows } = await database.query<{ name: string }>(
    "SELECT nspname AS name FROM pg_namespace WHERE starts_with(nspname, $1)",
    [SCHEMA_PREFIX],
  );
  for (const { name } of rows) await database.query(`DROP SCHEMA ${quoted(name)} CASCADE`);
}
