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

/** From now on, an older row that is changed or deleted is first saved in `schema`, with the place that it had. */
function savingSql(schema: string, tables: TableShape[], moment: string): string {
  const perTable = tables.map(({ name }) => {
    const saved = `${schema}.${quoted(name)}`;
    return `CREATE UNLOGGED TABLE ${saved} AS ${rowsSql(name)} WITH NO DATA;
      CREATE INDEX ON ${saved} (_place);
      CREATE FUNCTION ${saved}() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN INSERT INTO ${saved} SELECT OLD.ctid, OLD.*; RETURN NULL; END $$;
      CREATE TRIGGER ${schema} AFTER UPDATE OR DELETE ON ${quoted(name)}
        FOR EACH ROW WHEN (${olderSql("OLD.xmin", moment)}) EXECUTE FUNCTION ${saved}()`;
  });
  return [`CREATE SCHEMA ${schema}`, ...perTable].join(";");
}

/**
 * The embedded database has one connection, which a long transaction would block. So the moment is pieced together from the
 * rows that have not changed since, and the saved versions of those that have. No other transaction can be under way at it.
 */
async function withSavedRows(): Promise<Snapshot> {
  const schema = SCHEMA_PREFIX + randomBytes(8).toString("hex");
  // A disk that fills meanwhile makes the database read-only. Dropping the functions drops their triggers.
  const drop = `SET TRANSACTION READ WRITE; DROP SCHEMA ${schema} CASCADE`;
  const client = await pool().connect();
  try {
    await client.query("BEGIN");
    const contents = await contentsOf(client);
    const { rows } = await client.query<{ id: string }>("SELECT pg_current_xact_id()::xid::text AS id");
    const moment = rows[0]!.id;
    await client.query(`${savingSql(schema, contents.tables, moment)}; COMMIT`);
    return {
      ...contents,
      database: pool(),
      source: (table) =>
        `(${rowsSql(table)} WHERE ${olderSql("xmin", moment)} UNION ALL TABLE ${schema}.${quoted(table)}) kept`,
      close: async () => void (await pool().query(drop)),
    };
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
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
