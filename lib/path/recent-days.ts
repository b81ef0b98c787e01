// What a child's latest days of stones add up to.
import type { DayRecord, PathChild } from "./child";

export type Totals = Pick<DayRecord, "stones" | "right" | "hasty" | "stoneMs"> & { days: number };

export function totalsOf(days: DayRecord[]): Totals {
  const sum = (field: keyof Omit<Totals, "days">): number => days.reduce((all, day) => all + day[field], 0);
  return {
    days: days.length,
    stones: sum("stones"),
    right: sum("right"),
    hasty: sum("hasty"),
    stoneMs: sum("stoneMs"),
  };
}

/** Today is left out, so that what is decided from these days holds all day. */
export function pastDays({ days, today }: PathChild): DayRecord[] {
  return days.filter(({ day }) => day < today);
}

/** The past days since the child came to their present stage. */
export function daysAtStage(child: PathChild): DayRecord[] {
  const { stage, since } = child.place;
  return pastDays(child).filter((record) => record.stage === stage && record.day >= (since ?? ""));
}

/** False when there are no stones. */
export function rightLessThan(share: number, { right, stones }: Totals): boolean {
  return right < share * stones;
}
