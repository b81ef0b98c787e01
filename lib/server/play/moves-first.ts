import { movesDone } from "@/lib/pacing/give-way";
import { isEmbedded } from "../platform/db";

const queue = ((globalThis as { pipsumReports?: { last: Promise<unknown> } }).pipsumReports ??= {
  last: Promise.resolve(),
});

/**
 * Runs one query of a report. On the embedded database's one connection they go one at a time, and not
 * during a move, so a child waits behind at most one of them. It must not be nested.
 */
export function afterMoves<T>(query: () => Promise<T>): Promise<T> {
  if (!isEmbedded()) return query();
  const result = queue.last.then(movesDone).then(query);
  queue.last = result.then(
    () => {},
    () => {},
  );
  return result;
}
