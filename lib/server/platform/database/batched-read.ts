import DataLoader from "dataloader";
import { prepared } from "./prepared";

/** Bounds how long one query holds a connection when a whole school's streams reload at once. */
const MOST_AT_ONCE = 50;

/**
 * Makes a function that looks up one value by key. Calls made in the same turn of the event loop are sent as one
 * query, which saves round trips when a whole class plays. Results are not cached. `query` reads its key from the
 * row `wanted`, whose SQL types are `columns`. A malformed key would fail the whole batch, so callers must first
 * check any value that came from a user.
 */
export function batchedRead<Key extends object, Value>(
  name: string,
  columns: Record<keyof Key, "uuid" | "text" | "timestamptz">,
  query: string,
): (key: Key) => Promise<Value | null> {
  const definition = Object.entries<string>(columns).map(([column, type]) => `"${column}" ${type}`);
  const text = `
    SELECT (${query}) AS value
    FROM ROWS FROM (json_to_recordset($1) AS (${definition.join(", ")})) WITH ORDINALITY wanted
    ORDER BY wanted.ordinality`;
  const loader = new DataLoader<Key, Value | null>(
    async (keys) => {
      const rows = await prepared<{ value: Value | null }>(name, text, [JSON.stringify(keys)]);
      return rows.map(({ value }) => value);
    },
    { cache: false, maxBatchSize: MOST_AT_ONCE, batchScheduleFn: (dispatch) => setImmediate(dispatch) },
  );
  return (key) => loader.load(key);
}
