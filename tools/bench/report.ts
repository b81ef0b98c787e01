import type { Figures } from "./measure";

const TARGETS: Record<string, { atLeast: number } | { atMost: number }> = {
  rushVsOne: { atMost: 4 },
  playDuringChores: { atMost: 20 },
  pagesYearVsWeek: { atMost: 1.5 },
  pathYearVsWeek: { atMost: 1.3 },
  postgresVsBare: { atLeast: 0.3 },
  embeddedVsBare: { atLeast: 0.18 },
  tablesVsSolo: { atMost: 1.5 },
  postgresVsEmpty: { atLeast: 0.4 },
  embeddedVsEmpty: { atLeast: 0.25 },
  schoolP95VsClass: { atMost: 3 },
  moveAtTenfold: { atMost: 1.2 },
  importAtTenfold: { atMost: 12 },
  dashboardYearVsWeek: { atMost: 2.5 },
  playDuringReports: { atMost: 3 },
  exportSeconds: { atMost: 60 },
  playPageKb: { atMost: 185 },
  stonesPageKb: { atMost: 185 },
};

function verdict(key: string, value: number): string {
  const target = TARGETS[key];
  if (!target) return "";
  const [wanted, met] =
    "atLeast" in target
      ? [`at least ${target.atLeast}`, value >= target.atLeast]
      : [`at most ${target.atMost}`, value <= target.atMost];
  return `${wanted}: ${met ? "met" : "MISSED"}`;
}

/** A table, then one line of JSON. */
export function report(figures: Figures): void {
  const rounded = (value: number): number => Number(value.toFixed(value < 10 ? 2 : value < 200 ? 1 : 0));
  const entries = Object.entries(figures).sort(([a], [b]) => Number(b in TARGETS) - Number(a in TARGETS));
  for (const [key, value] of entries)
    console.log(`${key.padEnd(30)}${String(rounded(value)).padStart(10)}   ${verdict(key, value)}`.trimEnd());
  console.log(JSON.stringify(Object.fromEntries(entries.map(([key, value]) => [key, rounded(value)]))));
}
