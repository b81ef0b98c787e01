// The first minute of a lesson, when a school's children all sign in.
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@/lib/engine/seeded";
import type { BusyChild } from "./child";
import { PACE_MS } from "./lesson";
import { alternate, median, percentile, timed } from "./measure";
import type { Site } from "./site";

const CHILDREN = 200;
const OVER_MS = 20_000;
/** A very quick child, for the code, for their name and pictures, and for the big button. */
const THINK_MS = 1000;
const ALONE = 9;
const WARM_UP = 30;

const random = seededRandom(7);

/** How long a child waits, from the class code's page to the first question. The time that their own taps take is left out. */
async function arrive(child: BusyChild, thinks = false): Promise<number> {
  let thinking = 0;
  const think = async (): Promise<void> => {
    if (thinks) thinking += await timed(() => sleep(THINK_MS * (0.5 + random())));
  };
  const whole = await timed(async () => {
    await child.signIn(think);
    await child.openHome();
    await think();
    await child.startDay();
  });
  return whole - thinking;
}

async function oneByOne(children: BusyChild[]): Promise<number> {
  const times: number[] = [];
  for (const child of children) {
    times.push(await arrive(child));
    child.unfollow();
  }
  return median(times);
}

/** Each comes at a random moment, and then plays until the last has their first question. */
async function together(children: BusyChild[], thinks: boolean): Promise<number> {
  const times: number[] = [];
  const allIn = new AbortController();
  setMaxListeners(children.length, allIn.signal);
  const goesOn = (): Promise<boolean> => sleep(PACE_MS, true, { signal: allIn.signal }).catch(() => false);
  const attend = async (child: BusyChild): Promise<void> => {
    await sleep(random() * OVER_MS);
    if (times.push(await arrive(child, thinks)) === children.length) allIn.abort();
    while (await goesOn()) await child.move();
    child.unfollow();
  };
  await Promise.all(children.map(attend));
  return percentile(times, 0.95);
}

export interface Rush {
  ratio: number;
  aloneMs: number;
  rushMs: number;
}

/** It takes children from the end of the school, each for their first visit of the day. */
export async function rush(school: Site, { thinks = true } = {}): Promise<Rush> {
  const waiting = school.children.filter(({ view }) => !view).toReversed();
  await oneByOne(waiting.splice(0, WARM_UP));
  const rounds = await alternate({
    alone: () => oneByOne(waiting.splice(0, ALONE)),
    rush: () => together(waiting.splice(0, CHILDREN), thinks),
  });
  return {
    ratio: rounds.ratio("rush", "alone"),
    aloneMs: rounds.median("alone"),
    rushMs: rounds.median("rush"),
  };
}
