// How long a day's stones are.
import { FEWEST_STONES, MOST_CLOSING_STONES, MOST_STONES } from "@/lib/engine/stone";
import type { PathChild } from "./child";
import { pastDays, totalsOf } from "./recent-days";

/** Until a child's own pace is known. It gives 24 stones on a day of ten minutes. */
const USUAL_STONE_MS = 12_500;
const PACE_DAYS = 5;
/** Leaves room for every spare closing stone. */
const MOST_PLANNED = MOST_STONES - MOST_CLOSING_STONES + 1;

/** A child with shorter days gets half the class's minutes. */
export function minutesFor(classMinutes: number, shortDays: boolean): number {
  return shortDays ? Math.ceil(classMinutes / 2) : classMinutes;
}

/** Stones take at most half the minutes. */
export function stonesTimeMs({ minutes }: Pick<PathChild, "minutes">): number {
  return (minutes * 60_000) / 2;
}

/** The time that this child takes for a stone, help included. */
function paceOf(child: PathChild): number {
  const { stones, stoneMs } = totalsOf(pastDays(child).slice(-PACE_DAYS));
  return stones >= FEWEST_STONES && stoneMs > 0 ? stoneMs / stones : USUAL_STONE_MS;
}

export function stonesForDay(child: PathChild): number {
  return Math.max(FEWEST_STONES, Math.min(Math.floor(stonesTimeMs(child) / paceOf(child)), MOST_PLANNED));
}

/** True when today's time has no room for a stone after the next. */
export function timeIsNearlyUsed(child: PathChild): boolean {
  const used = child.days.find(({ day }) => day === child.today)?.stoneMs ?? 0;
  return used > 0 && used + 2 * paceOf(child) > stonesTimeMs(child);
}
