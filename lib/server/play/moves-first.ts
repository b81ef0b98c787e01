import { setTimeout as sleep } from "node:timers/promises";
import { isEmbedded } from "../platform/db";

interface Traffic {
  moves: number;
  lastReportQuery: Promise<unknown>;
}

/** In a busy school some move is always under way, and a report must still arrive. */
const LONGEST_WAIT_MS = 20;

const traffic: Traffic = ((globalThis as { pipsumTraffic?: Traffic }).pipsumTraffic ??= {
  moves: 0,
  lastReportQuery: Promise.resolve(),
});

export async function asMove<T>(work: () => Promise<T>): Promise<T> {
  traffic.moves++;
  try {
    return await work();
  } finally {
    traffic.moves--;
  }
}

/**
 * Runs one query of a report. On the embedded database's one connection they go one at a time, and not
 * during a move, so a child waits behind at most one of them. It must not be nested.
 */
export function afterMoves<T>(query: () => Promise<T>): Promise<T> {
  if (!isEmbedded()) return query();
  const result = traffic.lastReportQuery.then(async () => {
    for (let waited = 0; traffic.moves > 0 && waited < LONGEST_WAIT_MS; waited++) await sleep(1);
    return query();
  });
  traffic.lastReportQuery = result.then(
    () => {},
    () => {},
  );
  return result;
}
