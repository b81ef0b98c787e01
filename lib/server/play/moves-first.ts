import { setTimeout as sleep } from "node:timers/promises";
import { isEmbedded } from "../platform/db";

interface Traffic {
  moves: number;
  lastMoveAt: number;
  lastReportQuery: Promise<unknown>;
  nextDashboardAt: number;
}

/** In a busy school some move is always under way, and a report must still arrive. */
const LONGEST_WAIT_MS = 20;
/** A class counts as playing for this long after a move. */
const PLAYING_MS = 5000;
const DASHBOARD_SPACING_MS = 500;

const traffic: Traffic = ((globalThis as { pipsumTraffic?: Traffic }).pipsumTraffic ??= {
  moves: 0,
  lastMoveAt: -Infinity,
  lastReportQuery: Promise.resolve(),
  nextDashboardAt: -Infinity,
});

export async function asMove<T>(work: () => Promise<T>): Promise<T> {
  traffic.moves++;
  traffic.lastMoveAt = performance.now();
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

/**
 * How long a dashboard should wait before loading. Rendering one blocks children's moves, so while a class plays,
 * loads are spaced half a second apart. A single load never waits.
 */
export function dashboardWaitMs(now = performance.now()): number {
  if (!isEmbedded() || now - traffic.lastMoveAt > PLAYING_MS) return 0;
  const wait = Math.min(Math.max(0, traffic.nextDashboardAt - now), DASHBOARD_SPACING_MS);
  traffic.nextDashboardAt = now + wait + DASHBOARD_SPACING_MS;
  return wait;
}
