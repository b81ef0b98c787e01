import type { QueryResultRow } from "pg";
import { pool } from "../db";

/** Runs a statement that is planned once for each connection; planning would cost more than running it. */
export async function prepared<Row extends QueryResultRow>(
  name: string,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  return (await pool().query<Row>({ name, text, values })).rows;
}
