import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { takeSnapshot } from "../../backup/snapshot";
import { db, pool } from "../db";
import { failureReply } from "../http/json-reply";
import { explain } from "../problem";
import { useTestDatabase } from "../../testing/database";
import { keepReserve, spendReserveIfFull } from "./reserve";
import { freeBytes, isNoRoomError, MEGABYTE } from "./space";
import { noteBackupFailed, noteBackupWorks, noteRoom, warningsFor } from "./warnings";
import { checkDisk } from "./watch-disk";

useTestDatabase();

const onEmbedded = test.skipIf(process.env.TEST_DATABASE_URL);
let folder;
let printed;
let elapsed = 0;

/** A small disk of its own would need root. */
const leaveFree = (megabytes) =>
  vi.spyOn(fs, "statfsSync").mockReturnValue({ blocks: 1e6, bavail: megabytes, bsize: MEGABYTE });
const kinds = (isAdmin) => warningsFor({ isAdmin }).map(({ kind }) => kind);
const write = (key) => db().setting.create({ data: { key, value: "" } });
const fileError = (fields) => Object.assign(new Error("Zoë"), { syscall: "write", ...fields });

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-"));
  printed = vi.spyOn(console, "warn").mockImplementation(() => {});
  vi.spyOn(performance, "now").mockImplementation(() => elapsed);
});

afterEach(() => {
  elapsed += 60_000;
  noteRoom({ level: "enough", freeBytes: Infinity });
  noteBackupWorks();
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

test("a real disk is measured, and one that does not tell counts as roomy", () => {
  expect(Number.isSafeInteger(freeBytes(folder))).toBe(true);
  expect(freeBytes(path.join(folder, "absent"))).toBe(Infinity);
});

onEmbedded("the administrator and the console are warned, once, before the disk is full", async () => {
  leaveFree(500);
  await checkDisk(folder);
  expect(kinds(true)).toEqual([]);
  for (const megabytes of [499, 20]) {
    leaveFree(megabytes);
    await checkDisk(folder);
    expect([kinds(true), kinds(false)]).toEqual([["diskLow"], []]);
  }
  expect(printed.mock.calls).toEqual([[expect.stringContaining("nearly full: 499 MB")]]);
  await write("low");
});

onEmbedded("a full disk refuses writes in plain words, and they work again once there is room", async () => {
  const snapshot = await takeSnapshot();
  leaveFree(19);
  await checkDisk(folder);
  const { status, body } = await write("full").catch(failureReply);
  expect([status, JSON.parse(body)]).toEqual([
    507,
    { code: "diskFull", error: expect.stringMatching(/^The disk is full.*Make room/) },
  ]);
  expect(kinds(false)).toEqual(["diskFull"]);
  expect(await db().setting.count({ where: { key: "full" } })).toBe(0);
  await snapshot.close();

  leaveFree(1000);
  await checkDisk(folder);
  await write("full");
  expect(kinds(true)).toEqual([]);
  expect(printed.mock.calls.flat()).toEqual([expect.stringContaining("is full"), "The disk has room again."]);
});

test("the database's own error for a full disk reaches the teacher, by whichever way it was asked", async () => {
  await pool().query(`
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_room BEFORE INSERT ON "Setting" FOR EACH ROW WHEN (new.key = 'refused') EXECUTE FUNCTION no_room();
    CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON "Setting" INITIALLY DEFERRED
      FOR EACH ROW WHEN (new.key = 'late') EXECUTE FUNCTION no_room()`);
  const ways = [
    () => write("refused"),
    () => pool().query(`INSERT INTO "Setting" VALUES ('refused', '')`),
    () => db().$executeRaw`INSERT INTO "Setting" VALUES ('refused', '')`,
    () => db().$transaction((tx) => tx.setting.create({ data: { key: "late", value: "" } })),
  ];
  for (const way of ways) {
    expect(await way().catch(failureReply)).toMatchObject({
      status: 507,
      body: expect.stringContaining("disk is full"),
    });
  }
  expect([kinds(false), printed.mock.calls.length]).toEqual([["diskFull"], 1]);
  elapsed += 60_000;
  expect(kinds(false)).toEqual([]);
});

test("a file's error counts for want of room or quota, and the command line says so", () => {
  const errors = [{ code: "ENOSPC" }, { code: "EDQUOT" }, { code: "EACCES" }, {}].map(fileError);
  expect(errors.map(isNoRoomError)).toEqual([true, true, false, false]);
  expect(() => explain("No backup was made")(errors[0])).toThrow("No backup was made. The disk is full");
});

test("a failed backup is shown to the administrator until one works", () => {
  noteBackupFailed(fileError({ code: "ENOSPC" }));
  expect(warningsFor({ isAdmin: true })[0].title).toContain("backup failed (the disk is too full for it)");
  noteBackupFailed(fileError({ code: "EACCES" }));
  expect(warningsFor({ isAdmin: true })[0].title).toContain("cannot be written: EACCES");
  expect([kinds(false), printed.mock.calls.length]).toEqual([[], 1]);
  noteBackupWorks();
  expect(kinds(true)).toEqual([]);
});

test("the reserve is given up by a start on a full disk, and made again only when there is room", () => {
  const startWith = (megabytes) => {
    leaveFree(megabytes);
    spendReserveIfFull(folder);
    keepReserve(folder);
    return fs.readdirSync(folder).length;
  };
  expect([1000, 30, 0, 51, 1000].map(startWith)).toEqual([1, 1, 0, 0, 1]);
});
