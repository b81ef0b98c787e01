import { chunk } from "es-toolkit";

const ROUNDS = 3;
export const FEWEST_REPLIES = 200;

export type Figures = Record<string, number>;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export function percentile(times: number[], share: number): number {
  if (times.length < FEWEST_REPLIES)
    throw new Error(`Only ${times.length} replies: too few for a percentile.`);
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export interface Rounds<Name extends string> {
  median(name: Name): number;
  /** Divides the two measurements within each round, and takes the median. */
  ratio(over: Name, under: Name): number;
}

/** Takes each measurement in turn, three times over, so that a slow spell of the machine touches them all. */
export async function alternate<Name extends string>(
  measurements: Record<Name, () => Promise<number>>,
  { quietly = false } = {},
): Promise<Rounds<Name>> {
  const rounds: Record<Name, number>[] = [];
  while (rounds.length < ROUNDS) {
    const round = {} as Record<Name, number>;
    for (const name in measurements) round[name] = await measurements[name]();
    const said = Object.entries<number>(round).map(([name, value]) => `${name} ${value.toFixed(1)}`);
    if (!quietly) console.error("   ", said.join(", "));
    rounds.push(round);
  }
  return {
    median: (name) => median(rounds.map((round) => round[name])),
    ratio: (over, under) => median(rounds.map((round) => round[over] / round[under])),
  };
}

/** Does each of `background` over and over for as long as `work` lasts. */
export async function beside<T>(
  work: () => Promise<T>,
  ...background: (() => Promise<unknown>)[]
): Promise<T> {
  let over = false;
  const repeating = background.map(async (each) => {
    while (!over) await each();
  });
  const [result] = await Promise.all([work().finally(() => (over = true)), ...repeating]);
  return result;
}

/** Does `work` on 20 items at a time, so that setting up does not swamp the server. */
export async function inBatches<T>(items: T[], work: (item: T) => Promise<unknown>): Promise<void> {
  for (const batch of chunk(items, 20)) await Promise.all(batch.map(work));
}
