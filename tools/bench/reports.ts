// Play while a teacher reads and exports.
import { setTimeout as sleep } from "node:timers/promises";
import { moveTime } from "./history";
import { lessonP95, QUICK_PACE_MS } from "./lesson";
import { alternate, beside, type Figures } from "./measure";
import { megabytesDuring } from "./processes";
import { CLASS_SIZE } from "./seed";
import type { Site } from "./site";
import { Teacher, TEACHER_PAGES } from "./teacher";

const TRIAL_MOVES = 40;
const TRIAL_GAP_MS = 15;
const SLOWEST_KEPT = 6;

/** A whole lesson beside each page would take an hour, so a short trial finds the page that holds up moves the most. */
async function worstPage(site: Site, teacher: Teacher): Promise<string> {
  const children = await site.seat(CLASS_SIZE);
  const trial = async (): Promise<number> => {
    const times: number[] = [];
    while (times.length < TRIAL_MOVES) {
      await sleep(2 * TRIAL_GAP_MS * ((times.length * 0.618) % 1));
      times.push(await children[times.length % CLASS_SIZE]!.move());
    }
    return times
      .toSorted((a, b) => b - a)
      .slice(0, SLOWEST_KEPT)
      .reduce((sum, time) => sum + time / SLOWEST_KEPT, 0);
  };
  const trials: { page: string; ms: number }[] = [];
  for (const page of TEACHER_PAGES) {
    await teacher.load(page);
    trials.push({ page, ms: await beside(trial, () => teacher.load(page)) });
  }
  trials.sort((a, b) => b.ms - a.ms);
  for (const { page, ms } of trials) console.error(`    moves beside ${page}: ${ms.toFixed(0)} ms`);
  return trials[0]!.page;
}

export async function playDuringReports(year: Site): Promise<Figures> {
  const teacher = await Teacher.of(year);
  await moveTime(year);
  const page = await worstPage(year, teacher);
  const quiet = (): Promise<number> => lessonP95(year, CLASS_SIZE, { paceMs: QUICK_PACE_MS });
  const exportSeconds: number[] = [];
  // Each round's export is cut short with its lesson, but for the first, which is timed.
  const reporting = (): Promise<number> => {
    const [isTimed, over] = [exportSeconds.length === 0, new AbortController()];
    const exporting = async (): Promise<void> => {
      const start = performance.now();
      const lines = await teacher.exportAttempts(isTimed ? undefined : over.signal);
      if (isTimed && lines <= year.otherAttempts) throw new Error("The export is not complete.");
      exportSeconds.push((performance.now() - start) / 1000);
    };
    const played = quiet().finally(() => over.abort());
    return beside(
      () => beside(() => played, exporting),
      () => teacher.load(page),
    );
  };
  const rounds = await alternate({ quiet, reporting });
  return {
    playDuringReports: rounds.ratio("reporting", "quiet"),
    reportingP95Ms: rounds.median("reporting"),
    exportSeconds: exportSeconds[0]!,
  };
}

/** Peak memory in each half of the year's export. If the export kept its rows in memory, the second would be higher. */
export async function exportMemory(year: Site): Promise<Figures> {
  const samples = await megabytesDuring(year.pid, (await Teacher.of(year)).exportAttempts());
  const half = Math.ceil(samples.length / 2);
  return {
    memoryExportFirstHalfMb: Math.max(...samples.slice(0, half)),
    memoryExportSecondHalfMb: Math.max(...samples.slice(half - 1)),
  };
}
