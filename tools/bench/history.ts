// Whether things slow down as work is stored.
import { alternate, median, percentile, timed, type Figures } from "./measure";
import { CLASS_SIZE } from "./seed";
import type { Site } from "./site";
import { DASHBOARD, Teacher, TEACHER_PAGES } from "./teacher";

const MOVES = 600;
const LOADS = 3;
const CHILDREN_A_ROUND = 9;

export async function moveTime(site: Site): Promise<number> {
  const children = await site.seat(CLASS_SIZE);
  const times: number[] = [];
  while (times.length < MOVES) times.push(await children[times.length % CLASS_SIZE]!.move());
  return percentile(times, 0.5);
}

export async function moveAtTenfold(year: Site, tenfold: Site): Promise<Figures> {
  for (const site of [year, tenfold]) await moveTime(site);
  const rounds = await alternate({ year: () => moveTime(year), tenfold: () => moveTime(tenfold) });
  return {
    moveAtTenfold: rounds.ratio("tenfold", "year"),
    moveMs: rounds.median("tenfold"),
    promptsAtTenfold: tenfold.prompts,
  };
}

async function loadTime(teacher: Teacher, page: string): Promise<number> {
  const times: number[] = [];
  while (times.length < LOADS) times.push(await timed(() => teacher.load(page)));
  return median(times);
}

export interface PageTimes {
  worst: number;
  dashboard: number;
  dashboardMs: number;
}

/** Each of a teacher's pages with a year of work, over that with a week. */
export async function pageTimes(week: Site, year: Site): Promise<PageTimes> {
  const [weekTeacher, yearTeacher] = [await Teacher.of(week), await Teacher.of(year)];
  for (const page of TEACHER_PAGES) await Promise.all([weekTeacher.load(page), yearTeacher.load(page)]);
  const times = { worst: 0, dashboard: 0, dashboardMs: 0 };
  for (const page of TEACHER_PAGES) {
    const rounds = await alternate(
      { week: () => loadTime(weekTeacher, page), year: () => loadTime(yearTeacher, page) },
      { quietly: true },
    );
    const [ratio, yearMs] = [rounds.ratio("year", "week"), rounds.median("year")];
    console.error(`    ${ratio.toFixed(2)}, ${yearMs.toFixed(0)} ms: ${page}`);
    times.worst = Math.max(times.worst, ratio);
    if (page === DASHBOARD) Object.assign(times, { dashboard: ratio, dashboardMs: yearMs });
  }
  return times;
}

/** The Mistakes page keeps what it has weighed. Here every child has just played, so it has to weigh them all again. */
export async function freshMistakes(week: Site, year: Site): Promise<Figures> {
  const afterPlay = async (site: Site): Promise<() => Promise<number>> => {
    const [teacher, children] = [await Teacher.of(site), await site.seat(CLASS_SIZE)];
    return async () => {
      for (const child of children) await child.move();
      return timed(() => teacher.load(`${DASHBOARD}/skills/mistakes`));
    };
  };
  const rounds = await alternate({ week: await afterPlay(week), year: await afterPlay(year) });
  return { freshMistakesYearVsWeek: rounds.ratio("year", "week"), freshMistakesMs: rounds.median("year") };
}

/** Measures the next few children of the first class, each on their first visit of the day. */
async function morningsAt(site: Site): Promise<Record<"home" | "start", () => Promise<number>>> {
  const waiting = site.children.slice(0, CLASS_SIZE);
  let starts: number[] = [];
  const home = async (children = waiting.splice(0, CHILDREN_A_ROUND)): Promise<number> => {
    const homes: number[] = [];
    starts = [];
    for (const child of children) {
      await child.signIn();
      homes.push(await child.openHome());
      starts.push(await child.startDay());
      child.unfollow();
    }
    return median(homes);
  };
  // Another class warms the server up.
  await home(site.children.slice(-CLASS_SIZE));
  return { home: () => home(), start: async () => median(starts) };
}

/** A child's home, and the start of their day, with a year of work over that with a week. Returns the worse. */
export async function pathTimes(week: Site, year: Site): Promise<number> {
  const [early, late] = [await morningsAt(week), await morningsAt(year)];
  const rounds = await alternate({
    weekHome: early.home,
    weekStart: early.start,
    yearHome: late.home,
    yearStart: late.start,
  });
  return Math.max(rounds.ratio("yearHome", "weekHome"), rounds.ratio("yearStart", "weekStart"));
}
