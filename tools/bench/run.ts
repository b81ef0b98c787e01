import { buildIfNeeded } from "@/lib/cli/build";
import { root } from "@/lib/cli/installation";
import { dashboardTimes, exportMemory, moveAtTenfold, playDuringReports } from "./history";
import { capacity, schoolAgainstClass } from "./lesson";
import { alternate, type Figures } from "./measure";
import { report } from "./report";
import { importAtTenfold } from "./school-import";
import { playPageKb, screenTimes } from "./screens";
import { Sites, type Database } from "./sites";
import { embeddedThroughput, postgresThroughput } from "./throughput";

const sites = new Sites();

async function atRest(database: Database): Promise<Figures> {
  const site = await sites.get(database, "school");
  const restart = (command?: string[]): Promise<number> => site.stop().then(() => site.start(command));
  const rounds = await alternate({ start: () => restart(["npm", "--prefix", root]) });
  // Start again without npm, so that its memory is not counted.
  await restart();
  return {
    [`${database}StartSeconds`]: rounds.median("start") / 1000,
    [`${database}AtRestMb`]: site.megabytes(),
  };
}

async function dashboardOn(database: Database): Promise<{ ratio: number; yearMs: number }> {
  return dashboardTimes(await sites.get(database, "school"), await sites.get(database, "year"));
}

// The dashboard comes before the parts that play, which would add to the class that should have one week's work.
const PARTS: Record<string, () => Promise<Figures>> = {
  start: async () => ({ ...(await atRest("postgres")), ...(await atRest("embedded")) }),
  async dashboard() {
    const [postgres, embedded] = [await dashboardOn("postgres"), await dashboardOn("embedded")];
    return {
      dashboardYearVsWeek: Math.max(postgres.ratio, embedded.ratio),
      postgresDashboardMs: postgres.yearMs,
      embeddedDashboardMs: embedded.yearMs,
    };
  },
  page: async () => playPageKb(await sites.get("postgres", "school")),
  postgres: async () =>
    postgresThroughput(await sites.get("postgres", "school"), await sites.newDatabase("bare")),
  embedded: async () => embeddedThroughput(await sites.get("embedded", "school")),
  school: async () => schoolAgainstClass(await sites.get("postgres", "school")),
  async reports() {
    const year = await sites.get("embedded", "year");
    const backupPauseSeconds = year.backupPauseMs / 1000;
    return { backupPauseSeconds, ...(await exportMemory(year)), ...(await playDuringReports(year)) };
  },
  import: () => importAtTenfold(sites),
  screens: async () => screenTimes(await sites.get("postgres", "school")),
  capacity: async () => ({
    postgresChildren: await capacity(await sites.get("postgres", "school")),
    embeddedChildren: await capacity(await sites.get("embedded", "school")),
  }),
  // Last, because PostgreSQL goes on vacuuming its two million prompts for minutes.
  tenfold: async () =>
    moveAtTenfold(await sites.get("postgres", "year"), await sites.get("postgres", "tenfold")),
};

const chosen = process.argv.slice(2);
if (chosen.some((name) => !(name in PARTS))) {
  console.error(`Name no part to run them all, or some of: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

process.once("SIGINT", () => void sites.dispose().finally(() => process.exit(130)));
try {
  await buildIfNeeded();
  const start = performance.now();
  const minutes = (): number => (performance.now() - start) / 60_000;
  const figures: Figures = {};
  for (const [name, measure] of Object.entries(PARTS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.error(`${name} (${minutes().toFixed(1)} min)`);
    // One part's failure should not cost the quarter of an hour that the others took.
    const measured = await measure().catch((error: unknown) => {
      process.exitCode = 1;
      console.error(error);
    });
    console.error("   ", JSON.stringify(measured));
    Object.assign(figures, measured);
  }
  report({ ...figures, answersStored: await sites.stopAndCount(), minutes: minutes() });
} finally {
  await sites.dispose();
}
