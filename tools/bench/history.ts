import type { HttpUser } from "@/tools/http-user";
import { lessonP95 } from "./lesson";
import { alternate, median, percentile, timed, type Figures } from "./measure";
import { CLASS_SIZE } from "./seed";
import type { Site } from "./site";

const MOVES = 600;
const LOADS = 15;
const EXPORT_LIMIT_SECONDS = 60;

async function moveTime(site: Site): Promise<number> {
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

/** The teacher of a site's first class, who reads reports. */
class Teacher {
  private constructor(
    private readonly user: HttpUser,
    private readonly classId: string,
  ) {}

  static async of(site: Site): Promise<Teacher> {
    const room = site.classes[0]!;
    return new Teacher(await site.teacherOf(room), room.id);
  }

  async loadDashboard(): Promise<void> {
    const page = await this.user.text("GET", `/teach/classes/${this.classId}`);
    if (!page.includes(`Child ${CLASS_SIZE}`)) throw new Error("The dashboard does not list the class.");
  }

  async dashboardTime(): Promise<number> {
    const times: number[] = [];
    while (times.length < LOADS) times.push(await timed(() => this.loadDashboard()));
    return median(times);
  }

  /** Downloads every attempt, and returns the number of lines. */
  async exportAttempts(): Promise<number> {
    const response = await this.user.open("GET", `/api/classes/${this.classId}/export/attempts`);
    if (response.statusCode !== 200) throw new Error(`The export answered ${response.statusCode}.`);
    let lines = 0;
    for await (const chunk of response.setEncoding("latin1"))
      lines += (chunk as string).split("\n").length - 1;
    return lines;
  }
}

export async function dashboardTimes(week: Site, year: Site): Promise<{ ratio: number; yearMs: number }> {
  const [weekTeacher, yearTeacher] = [await Teacher.of(week), await Teacher.of(year)];
  for (const teacher of [weekTeacher, yearTeacher]) await teacher.dashboardTime();
  const rounds = await alternate({
    week: () => weekTeacher.dashboardTime(),
    year: () => yearTeacher.dashboardTime(),
  });
  return { ratio: rounds.ratio("year", "week"), yearMs: rounds.median("year") };
}

export async function playDuringReports(year: Site): Promise<Figures> {
  const teacher = await Teacher.of(year);
  const exportSeconds: number[] = [];
  const wholeExport = async (): Promise<void> => {
    if ((await teacher.exportAttempts()) <= year.otherAttempts)
      throw new Error("The export is not complete.");
  };

  const whileReporting = async (): Promise<number> => {
    let playing = true;
    const repeat = async (work: () => Promise<unknown>): Promise<void> => {
      while (playing) await work();
    };
    const [p95] = await Promise.all([
      lessonP95(year, CLASS_SIZE).finally(() => (playing = false)),
      repeat(() => teacher.loadDashboard()),
      repeat(async () => exportSeconds.push((await timed(wholeExport)) / 1000)),
    ]);
    return p95;
  };

  await moveTime(year);
  const rounds = await alternate({ quiet: () => lessonP95(year, CLASS_SIZE), reporting: whileReporting });
  const slowest = Math.max(...exportSeconds);
  if (slowest > EXPORT_LIMIT_SECONDS)
    console.error(`    An export took ${slowest.toFixed(0)} s, over its limit.`);
  return {
    playDuringReports: rounds.ratio("reporting", "quiet"),
    reportingP95Ms: rounds.median("reporting"),
    exportSeconds: slowest,
  };
}

/** Peak memory in each half of the year's export. If the export kept its rows in memory, the second would be higher. */
export async function exportMemory(year: Site): Promise<Figures> {
  const teacher = await Teacher.of(year);
  const samples = [year.megabytes()];
  const timer = setInterval(() => samples.push(year.megabytes()), 250);
  await teacher.exportAttempts().finally(() => clearInterval(timer));
  const half = Math.ceil(samples.length / 2);
  return {
    memoryExportFirstHalfMb: Math.max(...samples.slice(0, half)),
    memoryExportSecondHalfMb: Math.max(...samples.slice(half - 1)),
  };
}
