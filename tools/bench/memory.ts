// Whether a backup, a restore or an export needs more memory when there is more data.
import path from "node:path";
import { withDatabase } from "@/lib/cli/open-database";
import { readSettings } from "@/lib/cli/settings";
import { db } from "@/lib/server/platform/db";
import { Launch } from "@/tools/scripts/launch";
import { timed, type Figures } from "./measure";
import { megabytesDuring } from "./processes";
import type { Site } from "./site";
import { Teacher } from "./teacher";

async function succeeds(launch: Launch): Promise<void> {
  if ((await launch.ended) !== 0) throw new Error(launch.output);
}

/** So that the first class's export holds all the work that is stored. */
async function enrollEveryPlayer(site: Site): Promise<void> {
  await withDatabase(
    readSettings(site.data),
    () => db().$executeRaw`
    INSERT INTO "Enrollment" ("classId", "studentId", "joinedAt")
    SELECT ${site.classes[0]!.id}::uuid, id, "createdAt" FROM "Student" student
    WHERE EXISTS (SELECT FROM "Seat" WHERE "studentId" = student.id) ON CONFLICT DO NOTHING`,
  );
}

/** The peak and the time of each job, under keys that end in `size`. */
export async function memoryOfJobs(site: Site, size: string, folder: string): Promise<Figures> {
  const figures: Figures = {};
  const measure = async (job: string, pid: number, work: Promise<unknown>): Promise<void> => {
    const milliseconds = timed(() => work);
    figures[`${job}${size}Mb`] = Math.max(...(await megabytesDuring(pid, milliseconds)));
    figures[`${job}${size}Seconds`] = (await milliseconds) / 1000;
  };
  await site.stop();
  await enrollEveryPlayer(site);
  await site.start();
  const file = path.join(folder, `${size}.backup`);
  await measure("backup", site.pid, succeeds(new Launch(["backup", file], site.data)));

  const lines = (await Teacher.of(site)).exportAttempts();
  await measure("export", site.pid, lines);
  if ((await lines) <= site.otherAttempts) throw new Error("The export is not complete.");

  const restore = new Launch(["restore", file], { DATA_DIR: path.join(folder, `restored${size}`) });
  await measure("restore", restore.process.pid!, succeeds(restore));
  return figures;
}
