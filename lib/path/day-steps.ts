// The two steps of a day, stones and then a game, and when each is done.

export interface DaySoFar {
  activeMs: number;
  stonesDone: boolean;
  gameDone: boolean;
}

export const DAY_NOT_BEGUN: DaySoFar = { activeMs: 0, stonesDone: false, gameDone: false };
export const STEPS_A_DAY = 2;

export type DayStep = "stones" | "game" | "done";

export function nextStep({ stonesDone, gameDone }: DaySoFar): DayStep {
  if (!stonesDone) return "stones";
  return gameDone ? "done" : "game";
}

/** Long enough to follow a hint. A child who is silent for longer was doing something else. */
export const IDLE_MS = 60_000;

/** One move at a table of the path. */
export interface DayMove {
  step: Exclude<DayStep, "done">;
  /** Since the table's last move. */
  waitedMs: number;
  /** What it brings to an end, if anything. */
  ends: "turn" | "game" | null;
}

export function dayAfter(day: DaySoFar, { step, waitedMs, ends }: DayMove, minutes: number): DaySoFar {
  const activeMs = day.activeMs + (waitedMs > IDLE_MS ? 0 : Math.max(0, waitedMs));
  if (step === "stones") return { ...day, activeMs, stonesDone: day.stonesDone || ends === "game" };
  const timeIsUp = ends === "turn" && day.stonesDone && activeMs >= minutes * 60_000;
  return { ...day, activeMs, gameDone: day.gameDone || ends === "game" || timeIsUp };
}
