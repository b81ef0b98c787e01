import { setTimeout as sleep } from "node:timers/promises";
import { root } from "@/lib/cli/installation";
import { playDuringChores } from "./chores";
import { freshMistakes, moveAtTenfold, pageTimes, pathTimes } from "./history";
import { capacity, schoolAgainstClass } from "./lesson";
import { alternate, type Figures } from "./measure";
import { memoryOfJobs } from "./memory";
import { megabytesOf } from "./processes";
import { exportMemory, playDuringReports } from "./reports";
import { rush } from "./rush";
import { importAtTenfold } from "./school-import";
import { playPageKb, screenTimes } from "./screens";
import type { Site } from "./site";
import type { SiteName, Sites } from "./sites";
import { tablesAgainstSolo } from "./tables";
import { throughput } from "./throughput";

interface Part {
  needs: SiteName[];
  /** It is too slow for the whole run. */
  onlyByName?: true;
  /** Gets the running site for each of `needs`. */
  measure(sites: Sites, ...needed: Site[]): Promise<Figures>;
}

/** Node gives back what starting took once it has been idle for a while. */
const SETTLE_MS = 45_000;

async function restAndStart(postgres: Site, embedded: Site): Promise<Figures> {
  await sleep(Math.max(0, Math.max(postgres.startedAt, embedded.startedAt) + SETTLE_MS - performance.now()));
  const atRest = { postgresAtRestMb: megabytesOf(postgres.pid), embeddedAtRestMb: megabytesOf(embedded.pid) };
  const restart = (site: Site, command?: string[]): Promise<number> =>
    site.stop().then(() => site.start(command));
  const npm = ["npm", "--prefix", root];
  const rounds = await alternate({
    postgres: () => restart(postgres, npm),
    embedded: () => restart(embedded, npm),
  });
  // Start again without npm, so that later parts do not count its memory.
  await Promise.all([restart(postgres), restart(embedded)]);
  return {
    ...atRest,
    postgresStartSeconds: rounds.median("postgres") / 1000,
    embeddedStartSeconds: rounds.median("embedded") / 1000,
  };
}

const SCHOOLS: SiteName[] = ["postgres_school", "embedded_school"];
const WEEKS_AND_YEARS: SiteName[] = ["postgres_week", "postgres_year", "embedded_week", "embedded_year"];

/** In the order in which they run. Those that need a child's first visit of the day come before those that play. */
export const PARTS: Record<string, Part> = {
  dashboard: {
    needs: WEEKS_AND_YEARS,
    async measure(_, week, year, embeddedWeek, embeddedYear) {
      const [postgres, embedded] = [await pageTimes(week, year), await pageTimes(embeddedWeek, embeddedYear)];
      return {
        pagesYearVsWeek: Math.max(postgres.worst, embedded.worst),
        dashboardYearVsWeek: Math.max(postgres.dashboard, embedded.dashboard),
        postgresDashboardMs: postgres.dashboardMs,
        embeddedDashboardMs: embedded.dashboardMs,
      };
    },
  },
  path: {
    needs: WEEKS_AND_YEARS,
    measure: async (_, week, year, embeddedWeek, embeddedYear) => ({
      pathYearVsWeek: Math.max(await pathTimes(week, year), await pathTimes(embeddedWeek, embeddedYear)),
    }),
  },
  mistakes: {
    needs: ["postgres_week", "postgres_year"],
    measure: (_, week, year) => freshMistakes(week, year),
  },
  start: { needs: SCHOOLS, measure: (_, postgres, embedded) => restAndStart(postgres, embedded) },
  rush: {
    needs: SCHOOLS,
    async measure(_, postgresSite, embeddedSite) {
      const [postgres, embedded] = [await rush(postgresSite), await rush(embeddedSite)];
      return {
        rushVsOne: Math.max(postgres.ratio, embedded.ratio),
        ...{ postgresAloneMs: postgres.aloneMs, postgresRushMs: postgres.rushMs },
        ...{ embeddedAloneMs: embedded.aloneMs, embeddedRushMs: embedded.rushMs },
      };
    },
  },
  stampede: {
    needs: SCHOOLS,
    onlyByName: true,
    measure: async (_, postgres, embedded) => ({
      postgresRushWithoutTapsVsOne: (await rush(postgres, { thinks: false })).ratio,
      embeddedRushWithoutTapsVsOne: (await rush(embedded, { thinks: false })).ratio,
    }),
  },
  page: { needs: ["postgres_school"], measure: (_, school) => playPageKb(school) },
  postgres: { needs: ["postgres_school"], measure: (sites, school) => throughput("postgres", school, sites) },
  embedded: { needs: ["embedded_school"], measure: (sites, school) => throughput("embedded", school, sites) },
  tables: {
    needs: ["postgres_school"],
    measure: async (sites, school) => tablesAgainstSolo(school, (await sites.postgres()).pid()),
  },
  school: { needs: ["postgres_school"], measure: (_, school) => schoolAgainstClass(school) },
  reports: {
    needs: ["embedded_year"],
    measure: async (_, year) => ({ ...(await exportMemory(year)), ...(await playDuringReports(year)) }),
  },
  chores: { needs: ["embedded_tenfold"], measure: (_, tenfold) => playDuringChores(tenfold) },
  import: { needs: [], measure: importAtTenfold },
  screens: { needs: ["postgres_school"], measure: (_, school) => screenTimes(school) },
  capacity: {
    needs: SCHOOLS,
    measure: async (_, postgres, embedded) => ({
      postgresChildren: await capacity(postgres),
      embeddedChildren: await capacity(embedded),
    }),
  },
  tenfold: {
    needs: ["postgres_year", "postgres_tenfold"],
    measure: (_, year, tenfold) => moveAtTenfold(year, tenfold),
  },
  memory: {
    needs: ["embedded_year", "embedded_tenfold"],
    onlyByName: true,
    measure: async ({ folder }, year, tenfold) => ({
      ...(await memoryOfJobs(year, "Year", folder)),
      ...(await memoryOfJobs(tenfold, "Tenfold", folder)),
    }),
  },
};
