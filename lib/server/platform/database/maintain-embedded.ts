import { pool } from "../db";

/**
 * PGlite runs none of PostgreSQL's background processes. Without this, dead rows pile up, plans go stale,
 * and the write-ahead log grows until the next clean stop. Returns the tables that it vacuumed.
 */
export async function maintainEmbedded(): Promise<string[]> {
  // Autovacuum's own threshold for analysing a table.
  const { rows } = await pool().query<{ name: string }>(`
    SELECT relid::regclass::text AS name FROM pg_stat_user_tables JOIN pg_class ON pg_class.oid = relid
    WHERE schemaname = current_schema() AND n_mod_since_analyze > 50 + 0.1 * greatest(reltuples, 0)`);
  for (const { name } of rows) await pool().query(`VACUUM (ANALYZE) ${name}`);
  await pool().query("CHECKPOINT");
  return rows.map(({ name }) => name);
}
