import { percent, wilson, type Count } from "./accuracy";
import { dayText, monthText, periodText, type Period, type Unit } from "./periods";

export interface Trend<T> {
  unit: Unit;
  /** Oldest first, and only periods with prompts. */
  points: (Period & T)[];
}

export function tickText(period: Period, unit: Unit): string {
  return unit === "month" ? monthText(period.from) : dayText(period.from);
}

export function pointText(period: Period, unit: Unit): string {
  return unit === "month" ? monthText(period.from) : periodText(period);
}

export type Change = "up" | "down" | "unclear";

/** Whether the second count differs from the first by more than chance, by Newcombe's 95% interval. */
export function changeBetween(before: Count, after: Count): Change {
  if (before.asked === 0 || after.asked === 0) return "unclear";
  const clearlyAbove = (higher: Count, lower: Count): boolean => {
    const [top, bottom] = [higher.right / higher.asked, lower.right / lower.asked];
    return top - bottom > Math.hypot(top - wilson(higher).low, wilson(lower).high - bottom);
  };
  return clearlyAbove(after, before) ? "up" : clearlyAbove(before, after) ? "down" : "unclear";
}

/** A count as a chart draws it: its percentage, and the range that the true figure is likely in. */
export function plotted(count: Count): { value: number | null; range: [number, number] | null } {
  const { low, high } = wilson(count);
  const range: [number, number] = [Math.round(100 * low), Math.round(100 * high)];
  return { value: percent(count), range: count.asked === 0 ? null : range };
}
