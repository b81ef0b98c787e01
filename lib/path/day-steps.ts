// The two steps of a day, stones and then a game, and when each is done.
import { FEWEST_STONES } from "@/lib/engine/stone";

export interface DaySoFar {
  stones: number;
  activeMs: number;
  stonesDone: boolean;
  gameDone: boolean;
}

export const DAY_NOT_BEGUN: DaySoFar = { stones: 0, activeMs: 0, stonesDone: false, gameDone: false };
export const STEPS_A_DAY = 2;

export type DayStep = "stones" | "game" | "done";

export function nextStep({ stonesDone, gameDone }: DaySoFar): DayStep {
  if (!stonesDone) return "stones";
  return gameDone ? "done" : "game";
}

/** Long enough to follow a hint. A child who is silent for longer was doing something else. */
export const IDLE_MS = 60_000;

/** A table that is older than this was left open, and has been come back to. */
const SITTING_MS = 3 * 60 * 60_000;

/** One move at a table of the path. */
export interface DayMove {
  step: Exclude<DayStep, "done">;
  /** Since the table was begun, and since its last move. */
  ageMs: number;
  waitedMs: number;
  /** 1 for the first try or hint at a question, and -1 if that hint is taken back because it was never shown. */
  asked: number;
  /** What it brings to an end, if anything. */
  ends: "turn" | "game" | null;
}

export function dayAfter(
  day: DaySoFar,
  { step, ageMs, waitedMs, asked, ends }: DayMove,
  minutes: number,
): DaySoFar {
  const activeMs = day.activeMs + (waitedMs > IDLE_MS ? 0 : Math.max(0, waitedMs));
  if (step === "stones") {
    const stones = Math.max(0, day.stones + asked);
    // The last few stones of yesterday, on a page that stayed open, are not a day's worth.
    const enough = stones >= FEWEST_STONES || ageMs < SITTING_MS;
    return { ...day, activeMs, stones, stonesDone: day.stonesDone || (ends === "game" && enough) };
  }
  const timeIsUp = ends === "turn" && day.stonesDone && activeMs >= minutes * 60_000;
  return { ...day, activeMs, gameDone: day.gameDone || ends === "game" || timeIsUp };
}
