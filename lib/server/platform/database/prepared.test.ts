import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it } from "vitest";
import { useTestDatabase } from "../../testing/database";
import { pool } from "../db";
import { atomically, pipelined } from "./prepared";

useTestDatabase();

const share = (by) => pipelined("share", "SELECT 12 / $1::int AS each", [by]).then(([{ each }]) => each);

it("sends statements that are asked for together over one connection, and gives each its own rows", async () => {
  let taken = 0;
  const count = () => taken++;
  pool().on("acquire", count);
  expect(await Promise.all([1, 2, 3, 4].map(share))).toEqual([12, 6, 4, 3]);
  pool().off("acquire", count);
  expect(taken).toBe(1);
});

it("fails only the statement that is at fault, and goes on afterwards", async () => {
  const unreadable = () => pipelined("unreadable", "SELECT nothing", []);
  const results = await Promise.allSettled([share(1), share(0), share(3), unreadable(), share(4)]);
  expect(results.map(({ value, reason }) => value ?? reason.code)).toEqual([12, "22012", 4, "42703", 3]);
  expect(await share(6)).toBe(2);
});

it("lets a query of the pool in while statements keep coming, and leaves no connection out", async () => {
  let answered = false;
  const keepAsking = async (by) => {
    while (!answered) expect(await share(by)).toBe(12 / by);
  };
  const slow = pipelined("slow", "SELECT pg_sleep(0.02)", []);
  await nextTurn();
  const asking = [keepAsking(2), nextTurn().then(() => keepAsking(3))];
  const failing = slow.then(() => share(0)).catch(({ code }) => code);
  expect(await failing).toBe("22012");
  await pool().query("SELECT 1");
  answered = true;
  await Promise.all(asking);
  await expect.poll(() => pool().totalCount - pool().idleCount).toBe(0);
});

it("keeps all of a transaction or none of it", async () => {
  const set = (key) => ({ text: `INSERT INTO "Setting" VALUES ($1, 'kept')`, values: [key] });
  const kept = async () => (await pool().query(`SELECT FROM "Setting" WHERE value = 'kept'`)).rowCount;
  await expect(atomically(set("one"), set("one"), set("two"))).rejects.toMatchObject({ code: "23505" });
  expect(await kept()).toBe(0);
  expect(await atomically(set("one"), set("two"))).toMatchObject([{ rowCount: 1 }, { rowCount: 1 }]);
  expect(await kept()).toBe(2);
});
