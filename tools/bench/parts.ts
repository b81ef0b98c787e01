import { root } from "@/lib/cli/installation";
import { playDuringChores } from "./chores";
import { moveAtTenfold, pageTimes, pathTimes } from "./history";
import { capacity, schoolAgainstClass } from "./lesson";
import { alternate, type Figures } from "./measure";
import { megabytesOf } from "./processes";
import { exportMemory, playDuringReports } from "./reports";
import { rush } from "./rush";
import { importAtTenfold } from "./school-import";
import { playPageKb, screenTimes } from "./screens";
import type { Site } from "./site";
import type { Database, SiteName, Sites } from "./sites";
import { tablesAgainstSolo } from "./tables";
import { throughput } from "./throughput";

interface Part {
  needs: SiteName[];
  /** Gets the running site for each of `needs`. */
  measure(sites: Sites, ...needed: Site[]): Promise<Figures>;
}

async function atRest(database: Database, site: Site): Promise<Figures> {
  const restart = (command?: string[]): Promise<number> => site.stop().then(() => site.start(command));
  const rounds = await alternate({ start: () => restart(["npm", "--prefix", root]) });
  // Start again without npm, so that its memory is not counted.
  await restart();
  return {
    [`${database}StartSeconds`]: rounds.median("start") / 1000,
    [`${database}AtRestMb`]: megabytesOf(site.pid),
  };
}

const SCHOOLS: SiteName[] = ["postgres_school", "embedded_school"];
const WEEKS_AND_YEARS: SiteName[] = ["postgres_week", "postgres_year", "embedded_week", "embedded_year"];

/** In the order in which they run. Those that need a child's first visit of the day come before those that play. */
export const PARTS: Record<string, Part> = {
  start: {
    needs: SCHOOLS,
    measure: async (_, postgres, embedded) => ({
      ...(await atRest("postgres", postgres)),
      ...(await atRest("embedded", embedded)),
    }),
  },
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
};
