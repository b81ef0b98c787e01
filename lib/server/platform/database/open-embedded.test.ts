import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { disconnect, pool } from "../db";
import { FolderInUse, lockFolder } from "./lock-folder";
import { maintainEmbedded } from "./maintain-embedded";
import { flush, openEmbedded } from "./open-embedded";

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

test("a system that cannot flush folders is put up with, and any other failed flush is not", () => {
  const [folder, file] = [fs.openSync(dataDir, "r"), fs.openSync(import.meta.filename, "r")];
  const fsync = vi.spyOn(fs, "fsyncSync");
  onTestFinished(() => {
    fsync.mockRestore();
    [folder, file].forEach((descriptor) => fs.closeSync(descriptor));
  });
  const failWith = (code) =>
    fsync.mockImplementation(() => {
      throw Object.assign(new Error(code), { code });
    });

  failWith("EPERM");
  expect(() => flush(folder)).not.toThrow();
  expect(() => flush(file)).toThrow("EPERM");
  failWith("EIO");
  expect(() => flush(folder)).toThrow("EIO");
});

test("a folder in use is refused, even when its holder has been too busy to refresh the lock", async () => {
  await expect(openEmbedded(dataDir, onCrash)).rejects.toThrow(FolderInUse);
  const suspended = fs.mkdtempSync(path.join(dataDir, "suspended-"));
  fs.copyFileSync(path.join(dataDir, "holder.json"), path.join(suspended, "holder.json"));
  await expect(lockFolder(suspended, onCrash)).rejects.toThrow(FolderInUse);
});

test.concurrent.for([
  ["a moment ago", 0],
  ["before the clock was set back a day", 24 * 3_600_000],
])("the lock of a process that crashed %s is waited out", async ([, ahead], { expect }) => {
  const crashed = fs.mkdtempSync(path.join(dataDir, "crashed-"));
  fs.mkdirSync(path.join(crashed, "lock"));
  fs.utimesSync(path.join(crashed, "lock"), new Date(), new Date(Date.now() + ahead));
  const release = await lockFolder(crashed, onCrash);
  await release();
  expect(fs.readdirSync(crashed)).toEqual([]);
});

test("upkeep vacuums a table that has changed much, and then leaves it alone", async () => {
  await pool().query("INSERT INTO numbers SELECT generate_series(1, 500)");
  expect(await maintainEmbedded()).toEqual(["numbers"]);
  expect(await maintainEmbedded()).toEqual([]);
});
