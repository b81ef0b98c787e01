import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { appliedMigrations, readMigrations } from "../platform/database/migrations";
import { withClient } from "../platform/database/with-client";
import { db, pool } from "../platform/db";
import { createInMemory, createTestDatabase } from "../testing/create-database";
import { useTestDatabase } from "../testing/database";
import { backUpBeforeMigration, backUpDaily } from "./automatic-backups";
import { makeTeacher } from "../testing/school";
import { downloadBackup } from "./download-backup";
import { checkBackup } from "./format";
import { backupStream, saveBackup } from "./make-backup";
import { restoreBackup } from "./restore-backup";
import { takeSnapshot } from "./snapshot";
import { keptTables, quoted } from "./tables";

useTestDatabase();

const migrations = readMigrations(".");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-"));
const good = path.join(folder, "good.backup");
const AWKWARD = `Zoë "Z" O'Neil\\,{}\n\t\u2028 李 NULL`;
let target;

async function contents(database) {
  const tables = {};
  for (const { name } of await keptTables(database)) {
    const { rows } = await database.query(`SELECT * FROM ${quoted(name)}`);
    tables[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}

const inTarget = (work) => withClient(target.url, work);

async function restore(file, options = {}, url = target.url) {
  const header = await checkBackup(file);
  await withClient(url, (client) =>
    restoreBackup(client, { file, header, migrations, replace: true, ...options }),
  );
}

function written(bytes) {
  const file = path.join(folder, "edited.backup");
  fs.writeFileSync(file, bytes);
  return file;
}

const edited = (edit) => written(gzipSync(edit(gunzipSync(fs.readFileSync(good)).toString())));

beforeAll(async () => {
  const { id: classId } = await db().class.create({
    data: { name: AWKWARD, code: "CDFHJK", timeZone: "UTC" },
  });
  await db().student.createMany({
    data: Array.from({ length: 2000 }, (_, n) => ({
      classId,
      givenName: `Child ${n}`,
      pictures: [AWKWARD, "", "NULL"],
    })),
  });
  await db().teacher.create({
    data: { email: "a@example.org", name: "A", sessions: { create: { expiresAt: new Date() } } },
  });
  await pool().query(`
    INSERT INTO "Assignment" (id, "classId", title, game, rules, "dueOn")
    VALUES (gen_random_uuid(), '${classId}', '', 'sevens', 'null', '2026-03-08')`);
  await saveBackup(backupStream(), good);
  target = await createTestDatabase([]);
});

afterAll(async () => {
  await target.close();
  fs.rmSync(folder, { recursive: true });
});

test("a backup restores into an empty database with every value as it was, and no sign-ins", async () => {
  await restore(good, { replace: false });
  expect(await inTarget(contents)).toEqual(await contents(pool()));
  expect((await inTarget((client) => client.query(`TABLE "Session"`))).rows).toEqual([]);
});

test("a restored database has every key and index of a migrated one", async () => {
  const keysOf = async (database) =>
    (
      await database.query(`
    SELECT indexdef AS key FROM pg_indexes WHERE schemaname = current_schema() UNION ALL
    SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = current_schema()::regnamespace
    ORDER BY 1`)
    ).rows;
  await restore(good);
  expect(await inTarget(keysOf)).toEqual(await keysOf(pool()));
});

test("it restores into an embedded database that has been started but never used", async () => {
  const embedded = await createInMemory(migrations);
  await withClient(embedded.url, (client) =>
    client.query(`INSERT INTO "Setting" VALUES ('secret', 'another')`),
  );
  await restore(good, { replace: false }, embedded.url);
  expect(await withClient(embedded.url, contents)).toEqual(await contents(pool()));
  await embedded.close();
});

test("a database that is not empty is replaced only when told", async () => {
  await restore(good);
  await inTarget((client) => client.query(`UPDATE "Class" SET name = 'Later'`));
  await expect(restore(good, { replace: false })).rejects.toThrow("not empty");
  expect((await inTarget(contents)).Class[0]).toContain("Later");
  await restore(good);
  expect(await inTarget(contents)).toEqual(await contents(pool()));
});

test("another program's database is never replaced", async () => {
  const other = await createTestDatabase([]);
  await withClient(other.url, (client) => client.query("CREATE TABLE payroll (n int)"));
  await expect(restore(good, {}, other.url)).rejects.toThrow("another program's tables");
  await other.close();
});

test("an older backup is migrated as it is restored", async () => {
  const next = { name: "99999999999999_next", sql: `UPDATE "Class" SET name = 'Migrated'` };
  await restore(good, { migrations: [...migrations, next] });
  expect((await inTarget(contents)).Class[0]).toContain("Migrated");
  expect(await inTarget(appliedMigrations)).toContain(next.name);
});

test.each([
  ["an empty file", () => written(""), "damaged"],
  ["another kind of file", () => written("name,class\n"), "damaged"],
  ["a file cut short", () => written(fs.readFileSync(good).subarray(0, -5)), "damaged"],
  [
    "a changed byte",
    () => written(fs.readFileSync(good).map((byte, i) => (i === 5000 ? byte ^ 1 : byte))),
    "damaged",
  ],
  ["a missing batch", () => edited((text) => text.replace(/\{"table":"Student"[^\n]*\n/, "")), "damaged"],
  ["no such file", () => path.join(folder, "absent"), "cannot be read"],
  [
    "a newer format",
    () => edited((text) => text.replace('"pipsumBackup":1', '"pipsumBackup":2')),
    "newer Pipsum",
  ],
  [
    "a newer schema",
    () => edited((text) => text.replace('"migrations":[', '"migrations":["9_later",')),
    "newer Pipsum",
  ],
  [
    "a row that breaks a key",
    () => edited((text) => text.replace(/("Class","rows":\[\[")\w{8}/, "$100000000")),
    "could not be loaded",
  ],
])("%s is refused and changes nothing", async (_, file, message) => {
  const before = await inTarget(contents);
  await expect(restore(file())).rejects.toThrow(message);
  expect(await inTarget(contents)).toEqual(before);
});

test("a snapshot keeps its moment while writes go on", async () => {
  const snapshot = await takeSnapshot();
  await db().setting.create({ data: { key: "written", value: "meanwhile" } });
  expect((await snapshot.database.query(`SELECT FROM ${snapshot.source("Setting")}`)).rows).toEqual([]);
  await snapshot.close();
});

test("a backup holds each row once and as it was, though rows are changed, deleted and vacuumed while it is read", async () => {
  const { id: classId } = await db().class.create({ data: { name: "Busy", code: "BUSY", timeZone: "UTC" } });
  const add = (count) =>
    pool().query(
      `INSERT INTO "Student" (id, "classId", "givenName", "familyName")
       SELECT gen_random_uuid(), $1, n::text, (SELECT string_agg(md5(n || '-' || m), '') FROM generate_series(1, 20) m)
       FROM generate_series(1, $2::int) n`,
      [classId, count],
    );
  await add(3000);
  const before = await contents(pool());
  const pieces = [];
  for await (const piece of backupStream()) {
    const turn = pieces.push(piece);
    if (turn > 12) continue;
    const some = `"classId" = '${classId}' AND "givenName"::int`;
    await pool().query(`UPDATE "Student" SET nickname = '${turn}' WHERE ${some} % 7 = ${turn % 3}`);
    await pool().query(
      `DELETE FROM "Student" WHERE ${some} % 31 = ${turn} OR ${some} > ${3000 - 100 * turn}`,
    );
    await pool().query(`VACUUM "Student"`);
    await add(20);
  }
  expect(pieces.length).toBeGreaterThan(12);
  await restore(written(Buffer.concat(pieces)));
  expect(await inTarget(contents)).toEqual(before);
  expect((await pool().query("SELECT FROM pg_trigger WHERE tgname LIKE 'snapshot%'")).rows).toEqual([]);
});

test("a download that is abandoned leaves no snapshot open", async () => {
  const reader = (await downloadBackup(await makeTeacher({ isAdmin: true }))).bytes.getReader();
  await reader.read();
  await reader.cancel();
  await vi.waitFor(async () => {
    expect(pool().idleCount).toBe(pool().totalCount);
    expect((await pool().query("SELECT 1 FROM pg_namespace WHERE nspname LIKE 'snapshot%'")).rows).toEqual(
      [],
    );
  }, 20_000);
});

test("only an administrator downloads a backup", async () => {
  await expect(downloadBackup(await makeTeacher())).rejects.toThrow("Only an administrator");
  await expect(downloadBackup({ role: "student" })).rejects.toThrow("Only an administrator");
  const bytes = await buffer((await downloadBackup(await makeTeacher({ isAdmin: true }))).bytes);
  expect((await checkBackup(written(bytes))).totalRows).toBeGreaterThan(2000);
});

test("one backup is made a day, the newest are kept, and other files are left alone", async () => {
  const dataDir = path.join(folder, "daily");
  const on = (day, hour) => backUpDaily(dataDir, 2, new Date(2026, 8, day, hour));
  await on(1, 8);
  fs.writeFileSync(path.join(dataDir, "backups", "mine.backup"), "");
  expect(await on(1, 15)).toBeNull();
  const kept = [await on(2, 7), await on(3, 8)].map((file) => path.basename(file));
  expect(fs.readdirSync(path.join(dataDir, "backups")).sort()).toEqual(["mine.backup", ...kept]);
});

test("a backup made a day ahead does not stand in for that day's own", async () => {
  const on = (day, hour) => backUpDaily(path.join(folder, "ahead"), 14, new Date(2026, 8, day, hour));
  const made = [await on(2, 8), await on(1, 8), await on(1, 9), await on(2, 9), await on(2, 10)];
  expect(made.map(Boolean)).toEqual([true, true, false, true, false]);
});

test("backups made years ahead do not push out those made since", async () => {
  const dataDir = path.join(folder, "years");
  const on = (year, day) => backUpDaily(dataDir, 3, new Date(year, 8, day, 8));
  const made = [
    await on(2036, 1),
    await on(2036, 2),
    await on(2036, 3),
    await on(2026, 4),
    await on(2026, 5),
  ];
  expect(fs.readdirSync(path.join(dataDir, "backups")).sort()).toEqual(
    [made[3], made[4], made[2]].map((file) => path.basename(file)),
  );
});

test.each([0, 3])("a backup that fails after %i chunks leaves no file", async (chunks) => {
  const empty = fs.mkdtempSync(path.join(folder, "failed-"));
  async function* failing() {
    for (let n = 0; n < chunks; n++) yield Buffer.alloc(100_000);
    throw new Error("broke off");
  }
  await expect(saveBackup(Readable.from(failing()), path.join(empty, "a.backup"))).rejects.toThrow(
    "broke off",
  );
  expect(fs.readdirSync(empty)).toEqual([]);
});

test("an upgrade that is tried twice keeps one backup", async () => {
  const dataDir = path.join(folder, "upgrade");
  fs.renameSync(
    await backUpBeforeMigration(dataDir, "5_x"),
    path.join(dataDir, "backups", "pipsum-2026-01-01T000000Z-before-5_x.backup"),
  );
  const file = await backUpBeforeMigration(dataDir, "5_x");
  expect(fs.readdirSync(path.join(dataDir, "backups"))).toEqual([path.basename(file)]);
});

test("a restore starts an archived class's warning of deletion again", async () => {
  const longAgo = new Date("2020-01-01");
  const { id } = await db().class.create({
    data: { name: "Old", code: "KJHFDC", timeZone: "UTC", archivedAt: longAgo, warnedAt: longAgo },
  });
  const file = path.join(folder, "warned.backup");
  await saveBackup(backupStream(), file);
  await db().class.delete({ where: { id } });
  await restore(file);
  const { rows } = await inTarget((client) =>
    client.query(`SELECT "archivedAt", "warnedAt" FROM "Class" WHERE id = $1`, [id]),
  );
  expect(rows).toEqual([{ archivedAt: longAgo, warnedAt: null }]);
});
