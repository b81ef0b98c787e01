import type { AuthorizedClass } from "./access";

export type Pauses = Pick<AuthorizedClass, "pausedAt" | "lastPauseFrom" | "lastPauseTo">;

/** Milliseconds from `since` to `now`, less those of the class's present pause and of its last one. */
export function playTimeSince(
  since: number,
  now: number,
  { pausedAt, lastPauseFrom, lastPauseTo }: Pauses,
): number {
  const overlap = (from: Date | null, to: Date | null): number =>
    from ? Math.max(0, (to?.getTime() ?? now) - Math.max(from.getTime(), since)) : 0;
  return Math.max(0, now - since - overlap(pausedAt, null) - overlap(lastPauseFrom, lastPauseTo));
}
