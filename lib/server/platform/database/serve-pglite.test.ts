import pg from "pg";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createInMemory } from "../../testing/create-database";
import { readMigrations } from "./migrations";
import type { ServedDatabase } from "./serve-pglite";
import { withClient } from "./with-client";

let database: ServedDatabase;
beforeAll(async () => {
  database = await createInMemory(readMigrations("."));
});
afterAll(() => database.close());

test("a client without the key is turned away", async () => {
  const url = new URL(database.url);
  url.username = "postgres";
  await expect(withClient(url.href, (client) => client.query("SELECT 1"))).rejects.toThrow(
    "Connection terminated",
  );
});

test("a prepared statement still works after an error has made the pool reconnect", async () => {
  const pool = new pg.Pool({ connectionString: database.url, max: 1 });
  const divide = (by: number) =>
    pool.query({ name: "divide", text: "SELECT 6 / $1::int AS n", values: [by] });
  await expect(divide(0)).rejects.toThrow("division by zero");
  expect((await divide(2)).rows).toEqual([{ n: 3 }]);
  await pool.end();
});

test("a second connection waits for the first and sees nothing of its unfinished transaction", async () => {
  let second;
  await withClient(database.url, async (first) => {
    await first.query(`BEGIN; INSERT INTO "Setting" VALUES ('left', 'open')`);
    second = withClient(database.url, (client) => client.query(`SELECT * FROM "Setting"`));
    await first.query("SELECT 1");
  });
  expect(await second).toMatchObject({ rows: [] });
});

test("of statements that come together, each gets its own reply, and a failure is only its own", async () => {
  const client = new pg.Client({ connectionString: database.url, pipeline: true });
  await client.connect();
  client.connection.stream.cork();
  const asked = [3, 0, 2].map((by) => client.query("SELECT 6 / $1::int AS n", [by]));
  client.connection.stream.uncork();
  const results = await Promise.allSettled(asked);
  await client.end();
  expect(results.map(({ value, reason }) => value?.rows[0].n ?? reason.code)).toEqual([2, "22012", 3]);
});

test("a message that arrives in many pieces is answered whole, and so is the one after a failure", async () => {
  const text = "é".repeat(1_000_000);
  await withClient(database.url, async (client) => {
    await expect(client.query("SELECT $1::int", [text])).rejects.toThrow("invalid input");
    await expect(client.query("SELEC $1", ["x"])).rejects.toThrow("syntax error");
    expect((await client.query("SELECT $1::text AS text", [text])).rows[0].text === text).toBe(true);
  });
});
