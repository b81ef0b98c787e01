import type { Day } from "@/lib/calendar/days";

export const SEASONS = ["autumn", "winter", "spring"] as const;
export type Season = (typeof SEASONS)[number];

/** A school year is taken to begin on July 1. */
export function yearBegan(today: Day): Day {
  return `${Number(today.slice(0, 4)) - Number(today.slice(5) < "07")}-07-01`;
}

export function seasonOf(day: Day): Season {
  const month = Number(day.slice(5, 7));
  if (month >= 7 && month <= 11) return "autumn";
  return month >= 3 && month <= 6 ? "spring" : "winter";
}
