import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { disconnect, pool } from "../db";
import { FolderInUse, lockFolder } from "./lock-folder";
import { maintainEmbedded } from "./maintain-embedded";
import { openEmbedded } from "./open-embedded";

const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-"));
const onCrash = (error) => expect.unreachable(String(error));
let database;

beforeAll(async () => {
  // What a kill during the very first start leaves behind.
  fs.mkdirSync(path.join(dataDir, "database.new"));
  fs.writeFileSync(path.join(dataDir, "database.new", "PG_VERSION"), "1");
  database = await openEmbedded(dataDir, onCrash);
  Object.assign(process.env, { DATABASE_URL: database.url, PIPSUM_EMBEDDED: "1" });
  await pool().query("CREATE TABLE numbers (n int)");
});

afterAll(async () => {
  await disconnect();
  await database.close();
  fs.rmSync(dataDir, { recursive: true });
});

test("every commit is flushed to the disk before it is confirmed", async () => {
  const fsync = vi.spyOn(fs, "fsyncSync");
  for (let n = 0; n < 5; n++) {
    fsync.mockClear();
    await pool().query("INSERT INTO numbers VALUES ($1)", [n]);
    expect(fsync).toHaveBeenCalled();
  }
  fsync.mockRestore();
});

test("a folder in use is refused, even when its holder has been too busy to refresh the lock", async () => {
  await expect(openEmbedded(dataDir, onCrash)).rejects.toThrow(FolderInUse);
  const suspended = fs.mkdtempSync(path.join(dataDir, "suspended-"));
  fs.copyFileSync(path.join(dataDir, "holder.json"), path.join(suspended, "holder.json"));
  await expect(lockFolder(suspended, onCrash)).rejects.toThrow(FolderInUse);
});

test("the lock of a process that crashed is waited out", async () => {
  const crashed = fs.mkdtempSync(path.join(dataDir, "crashed-"));
  fs.mkdirSync(path.join(crashed, "lock"));
  const release = await lockFolder(crashed, onCrash);
  await release();
  expect(fs.readdirSync(crashed)).toEqual([]);
});

test("upkeep vacuums a table that has changed much, and then leaves it alone", async () => {
  await pool().query("INSERT INTO numbers SELECT generate_series(1, 500)");
  expect(await maintainEmbedded()).toEqual(["numbers"]);
  expect(await maintainEmbedded()).toEqual([]);
});
