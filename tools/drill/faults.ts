import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withClient } from "@/lib/server/platform/database/with-client";
import { HttpUser } from "@/tools/http-user";
import { asOwner, type Postgres } from "@/tools/scripts/postgres";
import { childrenOf, Instance } from "./instance";

/** A limit for `prlimit` that makes every write beyond a file's first 4 kB fail, as on a full disk. */
const NO_ROOM = "--fsize=4096:";

export const randomPause = (milliseconds: number): Promise<void> => sleep(Math.random() * milliseconds);

async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 120_000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `Waited two minutes for ${what}.`);
    await sleep(20);
  }
}

export async function killWhileCreatingFolder(instance: Instance): Promise<void> {
  const launch = instance.run(["start"]);
  const draft = path.join(instance.settings.DATA_DIR!, "database.new");
  await until("the new folder", () => fs.existsSync(path.join(draft, "base")));
  await launch.stop("SIGKILL");
  assert.ok(fs.existsSync(draft), "The kill came too late.");
}

/** To catch the first migration halfway, the drill blocks it with an open transaction that creates one of its tables. */
export async function killWhileCreatingTables(instance: Instance): Promise<void> {
  await withClient(instance.settings.DATABASE_URL!, async (client) => {
    await client.query(`BEGIN; CREATE TABLE "Attempt" ()`);
    const launch = instance.run(["start"]);
    await until("the first migration", async () =>
      Boolean((await client.query("SELECT 1 FROM pg_locks WHERE NOT granted")).rowCount),
    );
    await launch.stop("SIGKILL");
  });
}

export async function killWhileMigrating(instance: Instance): Promise<void> {
  assert.equal(await instance.launch.stop(), 0);
  const migration = instance.run(
    [],
    [process.execPath, path.resolve("tools/scripts/run.js"), "tools/drill/endless-migration.ts"],
  );
  await migration.prints("migrating");
  await sleep(2000);
  assert.equal(await migration.stop("SIGKILL"), null, migration.output);
  await instance.start();
}

export async function startSecondLauncher(instance: Instance): Promise<void> {
  const second = (await Instance.on(instance.settings)).run(["start"]);
  assert.equal(await second.ended, 1);
  assert.match(second.output, /Another Pipsum is using the data folder/);
}

export async function fillEmbeddedDisk(instance: Instance): Promise<void> {
  execFileSync("prlimit", ["--pid", String(instance.launch.process.pid), NO_ROOM]);
  await until("the launcher to stop", () => instance.launch.process.exitCode !== null);
  assert.equal(await instance.launch.ended, 1);
  assert.match(instance.launch.output, /check that the disk has room/);
  await instance.start();
}

export async function fillPostgresDisk(postgres: Postgres, instance: Instance): Promise<void> {
  const postmaster = postgres.pid();
  for (const { pid } of [{ pid: postmaster }, ...childrenOf(postmaster)]) {
    // The server may already have fallen over, and taken this process with it.
    await asOwner("prlimit", "--pid", String(pid), NO_ROOM).catch(() => {});
  }
  await until(
    "the health check to fail",
    async () => (await new HttpUser(instance).send("GET", "/api/health")).status === 503,
  );
  await sleep(2000);
  await postgres.stop("immediate").catch(() => {});
  await postgres.start();
}

export async function restartPostgres(postgres: Postgres, mode: "fast" | "immediate"): Promise<void> {
  await postgres.stop(mode);
  await sleep(1000);
  await postgres.start();
}
