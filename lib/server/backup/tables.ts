import pg from "pg";

export type Queryable = Pick<pg.Pool, "query">;

export interface TableShape {
  name: string;
  columns: { name: string; type: string }[];
}

export const quoted = pg.escapeIdentifier;

/** Their rows are left out, so that a restore brings no ended sign-in or used link back to life. */
const SHORT_LIVED = ["Session", "AccountLink", "Throttle", "KeyedRequest"];

/** Read from the database and not from the schema, so that a backup can be made before migrating. */
export async function allTables(database: Queryable): Promise<TableShape[]> {
  const { rows } = await database.query<TableShape>(`
    SELECT relname AS name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
      AND relkind = 'r' AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname`);
  return rows;
}

export async function keptTables(database: Queryable): Promise<TableShape[]> {
  return (await allTables(database)).filter(
    ({ name }) => name !== "_prisma_migrations" && !SHORT_LIVED.includes(name),
  );
}

/** False for a database that has only ever been started, which holds nothing but its secret. */
export async function holdsData(database: Queryable): Promise<boolean> {
  const tables = (await keptTables(database)).filter(({ name }) => name !== "Setting");
  if (tables.length === 0) return false;
  // One statement, so that the answer is of one moment.
  const anyRow = tables.map(({ name }) => `SELECT FROM ${quoted(name)}`).join(" UNION ALL ");
  return (await database.query(`${anyRow} LIMIT 1`)).rowCount === 1;
}
