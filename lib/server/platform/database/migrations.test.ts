import { afterEach, beforeEach, expect, test } from "vitest";
import { createTestDatabase } from "../../testing/create-database";
import { appliedMigrations, migrate } from "./migrations";
import { storedSecret } from "./stored-secret";
import { withClient } from "./with-client";

const first = {
  name: "1_first",
  sql: `CREATE TABLE "Setting" (key text PRIMARY KEY, value text); SELECT pg_sleep(0.2);`,
};
const second = { name: "2_second", sql: `DO $$ BEGIN INSERT INTO "Setting" VALUES ('a', ';'); END $$;` };

let database;
beforeEach(async () => {
  database = await createTestDatabase([]);
});
afterEach(() => database.close());

const connected = (work) => withClient(database.url, work);
const settings = async () => (await connected((client) => client.query(`TABLE "Setting"`))).rows;

test("instances that start together apply each migration once and agree on the secret", async () => {
  const start = () =>
    connected((client) => migrate(client, [first, second]).then(() => storedSecret(client)));
  const secrets = await Promise.all([start(), start(), start()]);
  expect(new Set(secrets).size).toBe(1);
  expect(await connected(appliedMigrations)).toEqual(["1_first", "2_second"]);
  expect(await settings()).toHaveLength(2);
});

test("a migration that fails halfway leaves nothing behind and can be run again", async () => {
  const broken = { ...second, sql: `${second.sql} SELECT 1 / 0;` };
  await expect(connected((client) => migrate(client, [first, broken]))).rejects.toThrow("division by zero");
  expect(await settings()).toEqual([]);
  await connected((client) => migrate(client, [first, second]));
  expect(await settings()).toEqual([{ key: "a", value: ";" }]);
});

test("an older Pipsum refuses a newer database", async () => {
  await connected((client) => migrate(client, [first, second]));
  await expect(connected((client) => migrate(client, [first]))).rejects.toThrow(
    "last used by a newer Pipsum",
  );
});
