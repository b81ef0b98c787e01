import pg from "pg";
import { applySessionSettings } from "./session-settings";

/** A connection of its own. On the embedded database it waits until every other one has closed. */
export async function withClient<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A broken connection also fails the query in hand, which is where it is reported.
  client.on("error", () => {});
  await client.connect();
  try {
    await applySessionSettings(client);
    return await work(client);
  } finally {
    await client.end();
  }
}
