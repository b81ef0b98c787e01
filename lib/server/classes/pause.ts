/** A pause that nobody ends runs out, so that it does not hold up homework or the next morning. */
const LONGEST_PAUSE_HOURS = 4;

/** When the class's pause began, or null if it has none or it has run out. */
export function pausedSince(pausedAt: Date | null, now: Date = new Date()): Date | null {
  return pausedAt && now.getTime() - pausedAt.getTime() < LONGEST_PAUSE_HOURS * 3_600_000 ? pausedAt : null;
}

/** The same as a condition, on a row named `class`. */
export const PAUSED_SQL = `coalesce(class."pausedAt" > now() - interval '${LONGEST_PAUSE_HOURS} hours', false)`;
