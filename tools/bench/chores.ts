// Play while the server does its heaviest work.
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { madeUpSchool, uploadOf } from "@/lib/roster/school/made-up-exports";
import type { ImportPreview } from "@/lib/server/roster/preview-import";
import type { ImportReport } from "@/lib/server/school/import-school";
import { moveTime } from "./history";
import { Lesson, QUICK_PACE_MS } from "./lesson";
import { alternate, beside, timed, type Figures } from "./measure";
import { CLASS_SIZE } from "./seed";
import type { Site } from "./site";
import { Teacher } from "./teacher";
import { largeWorkbook } from "./workbook";

const PROBE_MS = 50;

export async function downloadBackup({ user }: Teacher): Promise<void> {
  const response = await user.open("GET", "/api/admin/backup");
  if (response.statusCode !== 200) throw new Error(`The backup answered ${response.statusCode}.`);
  await finished(response.resume());
}

async function previewWorkbook({ user, room }: Teacher, base64: string): Promise<void> {
  const preview = await user.call<ImportPreview>("POST", `/api/classes/${room.id}/import/preview`, {
    list: { base64 },
  });
  if (!preview.needsClass) throw new Error("The workbook's classes were not found.");
}

/** A school of 600. Each year after the first moves every child up. */
async function importYear({ user }: Teacher, year: number): Promise<void> {
  const files = uploadOf(madeUpSchool(4, 25, year));
  const report = await user.call<ImportReport>("POST", "/api/admin/import", { files, confirm: true });
  if (report.counts.enrollmentsAdded !== 600) throw new Error("The school was not imported.");
}

export async function playDuringChores(tenfold: Site): Promise<Figures> {
  const teacher = await Teacher.of(tenfold);
  const workbook = Buffer.from(largeWorkbook());
  const base64 = workbook.toString("base64");
  const lesson = new Lesson(tenfold, QUICK_PACE_MS);
  const figures = { workbookMb: workbook.length / 2 ** 20, backupSeconds: 0, backupPauseSeconds: 0 };
  let year = 0;

  // Thirty children move twenty times a second, so they could miss a short stall. The probe cannot.
  const probe = tenfold.newUser();
  const noteStall = async (): Promise<void> => {
    const seconds = (await timed(() => probe.text("GET", "/api/health"))) / 1000;
    figures.backupPauseSeconds = Math.max(figures.backupPauseSeconds, seconds);
    await sleep(PROBE_MS);
  };
  const doChores = async (): Promise<void> => {
    await previewWorkbook(teacher, base64);
    await importYear(teacher, year++);
    figures.backupSeconds = (await beside(() => timed(() => downloadBackup(teacher)), noteStall)) / 1000;
  };
  const slowestDuringChores = async (): Promise<number> => {
    let busy = true;
    const [times] = await Promise.all([lesson.play(0, () => busy), doChores().finally(() => (busy = false))]);
    return Math.max(...times);
  };

  await moveTime(tenfold);
  await lesson.growTo(CLASS_SIZE);
  try {
    const rounds = await alternate({ quiet: () => lesson.p95(0), chores: slowestDuringChores });
    return {
      playDuringChores: rounds.ratio("chores", "quiet"),
      slowestDuringChoresMs: rounds.median("chores"),
      ...figures,
    };
  } finally {
    lesson.end();
  }
}
