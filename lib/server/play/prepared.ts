import { randomBytes } from "node:crypto";
import type { PoolClient, QueryResultRow } from "pg";
import { pool } from "../db";

// The embedded database is one session that outlives its connections, so a name used on one is taken on the next.
const suffixes = new WeakMap<PoolClient, string>();

/** Runs a statement that is planned once for each connection; planning would cost more than running it. */
export async function prepared<Row extends QueryResultRow>(
  name: string,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  const client = await pool().connect();
  // A connection lost while checked out also fails the query below; unheard, the event would end the process.
  const ignore = (): void => {};
  client.on("error", ignore);
  try {
    const suffix = suffixes.get(client) ?? randomBytes(6).toString("hex");
    suffixes.set(client, suffix);
    return (await client.query<Row>({ name: `${name}_${suffix}`, text, values })).rows;
  } finally {
    client.off("error", ignore);
    client.release();
  }
}
