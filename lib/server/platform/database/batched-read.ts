import { batched } from "./batched";
import { pipelined } from "./prepared";

/**
 * Makes a function that looks up one value by key, `batched`. `query` reads its key from the row `wanted`, whose SQL
 * types are `columns`. A malformed key would fail the whole batch, so callers must first check any value from a user.
 */
export function batchedRead<Key extends object, Value>(
  name: string,
  columns: Record<keyof Key, "uuid" | "uuid[]" | "text" | "timestamptz">,
  query: string,
): (key: Key) => Promise<Value | null> {
  const definition = Object.entries<string>(columns).map(([column, type]) => `"${column}" ${type}`);
  const text = `
    SELECT (${query}) AS value
    FROM ROWS FROM (json_to_recordset($1) AS (${definition.join(", ")})) WITH ORDINALITY wanted
    ORDER BY wanted.ordinality`;
  return batched(async (keys: readonly Key[]) => {
    const rows = await pipelined<{ value: Value | null }>(name, text, [JSON.stringify(keys)]);
    return rows.map(({ value }) => value);
  });
}
