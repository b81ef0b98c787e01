// How a number line gets from one number up to another. The hint's picture uses this too, so the server need not send it.

/** Up to this many, a gap is crossed in hops of one. */
export const MOST_HOPS = 10;

/** Jumps that stop at round numbers: from 18 to 32 they are 2, 10 and 2. */
export function roundJumps(from: number, to: number): number[] {
  const round = [10, 100].flatMap((unit) => [Math.ceil(from / unit) * unit, Math.floor(to / unit) * unit]);
  const between = [...new Set(round)].filter((stop) => stop > from && stop < to).sort((a, b) => a - b);
  return [...between, to].map((stop, index) => stop - (between[index - 1] ?? from));
}

/** For step 2. A wide gap always takes two jumps or more, since the length of a single one would be the answer. */
export function jumpsToTry(from: number, to: number): number[] {
  const distance = to - from;
  if (distance <= MOST_HOPS) return Array<number>(distance).fill(1);
  const jumps = roundJumps(from, to);
  if (jumps.length > 1) return jumps;
  if (distance <= 50) return Array<number>(distance / 10).fill(10);
  const first = distance > 100 ? 100 : 50;
  return [first, distance - first];
}
