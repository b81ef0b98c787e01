import { setTimeout as sleep } from "node:timers/promises";
import { range } from "es-toolkit";
import { seededRandom } from "@/lib/engine/seeded";
import type { HttpUser } from "@/tools/http-user";
import type { BusyChild } from "./child";
import { alternate, FEWEST_REPLIES, inBatches, percentile, type Figures } from "./measure";
import { megabytesOf } from "./processes";
import type { SeededClass } from "./read-classes";
import { CLASS_SIZE } from "./seed";
import type { Site } from "./site";

export const PACE_MS = 4000;
/** A quick child on the stones. A class at this pace gives its 200 replies in ten seconds. */
export const QUICK_PACE_MS = 1500;
const SCHOOL = 600;
const COMFORTABLE_MS = 100;
const CAPACITY_STEP = 600;

const random = seededRandom(7);
const teachers = new WeakMap<SeededClass, HttpUser>();

/** Children with their streams open, and each class's teacher at the live board. */
export class Lesson {
  private children: BusyChild[] = [];
  private readonly closeBoards: (() => void)[] = [];

  constructor(
    private readonly site: Site,
    private readonly paceMs = PACE_MS,
  ) {}

  async growTo(count: number): Promise<void> {
    const present = this.children.length;
    this.children = await this.site.seat(count);
    await inBatches(this.children.slice(present), (child) => child.follow());
    await inBatches(this.site.classes.slice(present / CLASS_SIZE, count / CLASS_SIZE), async (room) => {
      const teacher = teachers.get(room) ?? (await this.site.teacherOf(room));
      teachers.set(room, teacher);
      this.closeBoards.push(await teacher.follow(`/api/classes/${room.id}/board`));
    });
  }

  /** Reply times while each child sends a command at a random moment of every `paceMs`, for at least as long as `goesOn`. */
  async play(fewestEach: number, goesOn = (): boolean => false): Promise<number[]> {
    const commandsEach = Math.max(fewestEach, Math.ceil(FEWEST_REPLIES / this.children.length));
    const start = performance.now();
    const times: number[] = [];
    await Promise.all(
      this.children.map(async (child) => {
        for (let sent = 0; sent < commandsEach || goesOn(); sent++) {
          await sleep(Math.max(0, start + (sent + random()) * this.paceMs - performance.now()));
          times.push(await child.move());
        }
      }),
    );
    return times;
  }

  async p95(fewestEach: number): Promise<number> {
    return percentile(await this.play(fewestEach), 0.95);
  }

  end(): void {
    for (const child of this.children) child.unfollow();
    for (const close of this.closeBoards) close();
  }
}

export async function lessonP95(
  site: Site,
  count: number,
  { paceMs = PACE_MS, whileBusy = (): void => {} } = {},
): Promise<number> {
  const lesson = new Lesson(site, paceMs);
  try {
    await lesson.growTo(count);
    const p95 = await lesson.p95(2);
    whileBusy();
    return p95;
  } finally {
    lesson.end();
  }
}

export async function schoolAgainstClass(site: Site): Promise<Figures> {
  let megabytes = 0;
  const rounds = await alternate({
    class: () => lessonP95(site, CLASS_SIZE),
    school: () =>
      lessonP95(site, SCHOOL, {
        whileBusy: () => void (megabytes = Math.max(megabytes, megabytesOf(site.pid))),
      }),
  });
  return {
    schoolP95VsClass: rounds.ratio("school", "class"),
    classP95Ms: rounds.median("class"),
    schoolP95Ms: rounds.median("school"),
    memorySchoolMb: megabytes,
  };
}

/** The most children that are served with the 95th percentile under 100 ms. Classes join twenty at a time. */
export async function capacity(site: Site): Promise<number> {
  // Most machines serve the first step, so it is tried only if the second misses.
  const counts = range(2 * CAPACITY_STEP, site.children.length + 1, CAPACITY_STEP);
  return (await mostServed(site, counts)) || mostServed(site, [CAPACITY_STEP]);
}

async function mostServed(site: Site, counts: number[]): Promise<number> {
  const lesson = new Lesson(site);
  try {
    let served = 0;
    for (const count of counts) {
      await lesson.growTo(count);
      // One stall of the machine can spoil so short a measurement, so a slow result is measured again.
      const first = await lesson.p95(2);
      const p95 = first < COMFORTABLE_MS ? first : await lesson.p95(2);
      console.error(`    ${count} children: ${p95.toFixed(1)} ms`);
      if (p95 >= COMFORTABLE_MS) return served;
      served = count;
    }
    return served;
  } finally {
    lesson.end();
  }
}
