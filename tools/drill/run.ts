import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Option, program } from "commander";
import { buildIfNeeded } from "@/lib/cli/build";
import { Postgres } from "@/tools/scripts/postgres";
import { Drill } from "./drill";
import * as faults from "./faults";
import { Instance } from "./instance";

const VICTIMS = ["both", "launcher", "web server"] as const;

const options = program
  .name("npm run drill --")
  .option("--short", "3 random kills on each database, not 20")
  .addOption(new Option("--only <database>", "drill one database").choices(["embedded", "postgres"]))
  .parse()
  .opts<{ short?: boolean; only?: string }>();

async function killAtRandom(drill: Drill, instance: Instance): Promise<void> {
  for (let n = 0; n < (options.short ? 3 : 20); n++) {
    const victim = VICTIMS[n % VICTIMS.length]!;
    await drill.survive(`kill -9 of ${victim}`, () => instance.kill(victim).then(() => instance.start()));
  }
  await drill.survive("kill -9 during a migration", () => faults.killWhileMigrating(instance));
}

async function drillEmbedded(folder: string, postgres: Postgres): Promise<Drill> {
  const instance = await Instance.on({ DATA_DIR: path.join(folder, "laptop") });
  const drill = new Drill("embedded", folder, instance);
  await drill.survive("kill -9 during the first start", () =>
    faults.killWhileCreatingFolder(instance).then(() => drill.openSchool()),
  );
  await killAtRandom(drill, instance);
  await drill.survive("a second launcher", () => faults.startSecondLauncher(instance));
  await drill.survive("a full disk", () => faults.fillEmbeddedDisk(instance));
  const server = await Instance.on({ DATABASE_URL: await postgres.createDatabase("moved") });
  await drill.survive("backup under load, restored into PostgreSQL", () => drill.moveTo(server));
  return drill;
}

async function drillPostgres(folder: string, postgres: Postgres): Promise<Drill> {
  const instance = await Instance.on({ DATABASE_URL: await postgres.createDatabase("school") });
  const drill = new Drill("postgres", folder, instance);
  await drill.survive("kill -9 during the first start", () =>
    faults.killWhileCreatingTables(instance).then(() => drill.openSchool()),
  );
  await killAtRandom(drill, instance);
  await drill.survive("PostgreSQL restarted", () => faults.restartPostgres(postgres, "fast"));
  await drill.survive("PostgreSQL crashed", () => faults.restartPostgres(postgres, "immediate"));
  await drill.survive("a full disk", () => faults.fillPostgresDisk(postgres, instance));
  await drill.survive("one of two instances killed", async () => {
    const second = await Instance.on(instance.settings);
    await second.start();
    drill.classroom.instances = [instance, second];
    await drill.classroom.everyoneAnswers();
    await second.kill("both");
  });
  const laptop = await Instance.on({ DATA_DIR: path.join(folder, "moved") });
  await drill.survive("backup under load, restored into the embedded database", () => drill.moveTo(laptop));
  return drill;
}

await buildIfNeeded();
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-drill-"));
const postgres = await Postgres.create();
const result = { faults: 0, confirmed: 0, lost: 0, duplicated: 0, inconsistent: 0, sent: 0, late: 0 };
let finished = false;
try {
  for (const [database, run] of Object.entries({ embedded: drillEmbedded, postgres: drillPostgres })) {
    if (options.only && options.only !== database) continue;
    const drill = await run(folder, postgres);
    await drill.finish();
    await Instance.killAll();
    const figures = { faults: drill.faults, ...drill.counts, ...drill.findings };
    for (const key of Object.keys(result) as (keyof typeof result)[]) result[key] += figures[key];
  }
  finished = true;
} catch (error) {
  console.error("Pipsum did not come through the drill.", error);
} finally {
  await Instance.killAll();
  await postgres.dispose();
  fs.rmSync(folder, { recursive: true, force: true });
}
console.log(JSON.stringify({ ...result, finished }));
process.exit(finished && result.lost + result.duplicated + result.inconsistent === 0 ? 0 : 1);
