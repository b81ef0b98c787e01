import DataLoader from "dataloader";
import { prepared } from "./prepared";

/** Bounds how long one query holds a connection when a whole school's streams reload at once. */
const MOST_AT_ONCE = 50;

/**
 * A look-up of one value or none. Those asked for in one turn of the event loop go as one statement, so
 * the busier the server, the fewer trips each costs. Nothing is remembered, and nobody waits for company.
 *
 * `query` finds its key in the row `wanted`, whose SQL types are `columns`. A key that does not fit them
 * would fail the others too, so callers check what came from a user.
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
