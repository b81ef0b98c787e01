import { percent, pooled, pooledParts, wilson, type Count, type PartCounts } from "./accuracy";
import { dayText, monthText, periodAround, periodText, unitFor, type Period, type Unit } from "./periods";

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

/** Joins days, oldest first, into the points of a chart. No point reaches past the first or the last day. */
export function trendOfDays(days: { day: string; parts: PartCounts }[]): Trend<{ parts: PartCounts }> {
  const [from, to] = [days[0]?.day, days.at(-1)?.day];
  if (!from || !to) return { unit: "day", points: [] };
  const unit = unitFor({ from, to });
  const points: (Period & { parts: PartCounts })[] = [];
  for (const { day, parts } of days) {
    const last = points.at(-1);
    if (last && day <= last.to) {
      last.parts = pooledParts([last.parts, parts]);
    } else {
      const around = periodAround(day, unit);
      points.push({ from: last ? around.from : from, to: around.to < to ? around.to : to, parts });
    }
  }
  return { unit, points };
}

export interface Growth {
  before: Period & { count: Count };
  after: Period & { count: Count };
  change: Change;
}

/** The later half of a trend against the earlier half. Null with fewer than two points. */
export function growthOf(points: (Period & { count: Count })[]): Growth | null {
  const join = (half: typeof points): Growth["before"] | undefined => {
    const [first, last] = [half[0], half.at(-1)];
    return first && last && { from: first.from, to: last.to, count: pooled(half.map(({ count }) => count)) };
  };
  const middle = Math.floor(points.length / 2);
  const [before, after] = [join(points.slice(0, middle)), join(points.slice(middle))];
  return before && after ? { before, after, change: changeBetween(before.count, after.count) } : null;
}
