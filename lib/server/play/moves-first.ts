import { setTimeout as sleep } from "node:timers/promises";

/** In a busy school some move is always under way, and a report must still arrive. */
const LONGEST_WAIT_MS = 20;

const moves = ((globalThis as { pipsumMoves?: { underWay: number } }).pipsumMoves ??= { underWay: 0 });

export async function asMove<T>(work: () => Promise<T>): Promise<T> {
  moves.underWay++;
  try {
    return await work();
  } finally {
    moves.underWay--;
  }
}

/** Reports call this before each of their queries, so that none gets between a move's read and its write. */
export async function letMovesGoFirst(): Promise<void> {
  for (let waited = 0; moves.underWay > 0 && waited < LONGEST_WAIT_MS; waited++) await sleep(1);
}
