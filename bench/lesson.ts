import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@/lib/engine/seeded";
import type { Browser } from "@/simulation/browser";
import { alternate, FEWEST_REPLIES, inBatches, percentile, type Figures } from "./measure";
import { CLASS_SIZE, type SeededClass } from "./seed";
import type { Site } from "./site";

const PACE_MS = 4000;
const SCHOOL = 600;
const COMFORTABLE_MS = 100;
const CAPACITY_STEP = 300;

const random = seededRandom(7);
const teachers = new WeakMap<SeededClass, Browser>();

async function openBoard(site: Site, room: SeededClass): Promise<() => void> {
  const teacher = teachers.get(room) ?? (await site.teacherOf(room));
  teachers.set(room, teacher);
  return teacher.follow(`/api/classes/${room.id}/board`);
}

/**
 * The 95th-percentile reply time while `count` children, streams open, each send a command at a random
 * moment of every four seconds, and each class's teacher watches the live board.
 */
export async function lessonP95(site: Site, count: number, whileBusy?: () => void): Promise<number> {
  const children = await site.seat(count);
  await inBatches(children, (child) => child.follow());
  const closeBoards: (() => void)[] = [];
  const rooms = site.classes.slice(0, count / CLASS_SIZE);
  // Teachers do not all open their boards in the same instant, so the boards do not all refresh in one.
  await Promise.all(
    rooms.map((room) =>
      sleep(random() * PACE_MS).then(async () => closeBoards.push(await openBoard(site, room))),
    ),
  );

  const commandsEach = Math.max(3, Math.ceil(FEWEST_REPLIES / count));
  const start = performance.now();
  const times: number[] = [];
  await Promise.all(
    children.map(async (child) => {
      for (let sent = 0; sent < commandsEach; sent++) {
        await sleep(Math.max(0, start + (sent + random()) * PACE_MS - performance.now()));
        times.push(await child.move());
      }
    }),
  );
  whileBusy?.();
  for (const child of children) child.unfollow();
  for (const close of closeBoards) close();
  return percentile(times, 0.95);
}

export async function schoolAgainstClass(site: Site): Promise<Figures> {
  let megabytes = 0;
  const rounds = await alternate({
    class: () => lessonP95(site, CLASS_SIZE),
    school: () => lessonP95(site, SCHOOL, () => (megabytes = Math.max(megabytes, site.megabytes()))),
  });
  return {
    schoolP95VsClass: rounds.ratio("school", "class"),
    classP95Ms: rounds.median("class"),
    schoolP95Ms: rounds.median("school"),
    memorySchoolMb: megabytes,
  };
}

/** The most children, in steps of 300, served with a 95th percentile under 100 ms. */
export async function capacity(site: Site): Promise<number> {
  for (let count = CAPACITY_STEP; count <= site.children.length; count += CAPACITY_STEP) {
    const p95 = await lessonP95(site, count);
    console.error(`    ${count} children: ${p95.toFixed(1)} ms`);
    if (p95 >= COMFORTABLE_MS) return count - CAPACITY_STEP;
  }
  return site.children.length;
}
