// The server has one thread. This lets a child's move go ahead of a teacher's long work.
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

interface Traffic {
  moves: number;
  lastSlice: Promise<void>;
}

/** In a busy school some move is always under way, and a report must still arrive. */
const LONGEST_WAIT_MS = 20;

const traffic: Traffic = ((globalThis as { pipsumTraffic?: Traffic }).pipsumTraffic ??= {
  moves: 0,
  lastSlice: Promise.resolve(),
});

export async function asMove<T>(work: () => Promise<T>): Promise<T> {
  traffic.moves++;
  try {
    return await work();
  } finally {
    traffic.moves--;
  }
}

export async function movesDone(): Promise<void> {
  const until = performance.now() + LONGEST_WAIT_MS;
  while (traffic.moves > 0 && performance.now() < until) await sleep(1);
}

/**
 * Awaited before each slice of a teacher's long work, such as one sheet of thirty. Slices go one at a time, after
 * the moves that have come meanwhile. When nobody plays there is no wait.
 */
export function giveWay(): Promise<void> {
  // React draws a slice in the turn after it was let through.
  const drawn = traffic.lastSlice.then(() => nextTurn());
  return (traffic.lastSlice = drawn.then(() => nextTurn()).then(movesDone));
}
