// An aim's baseline, its line, and the four-in-a-row rule.
import { daysBetween, type Day } from "@/lib/calendar/days";
import type { CheckupKind } from "@/lib/path/checkups";
import { finishedOf, type Measure, type Result } from "./results";

export interface Aim {
  id: string;
  kind: CheckupKind;
  measure: Measure;
  target: number;
  startsOn: Day | null;
  dueOn: Day;
  /** The day on which the teacher set it. */
  setOn: Day;
}

export const BASELINE_RESULTS = 3;
/** "About a week", with room for a weekend and a day's absence. */
const BASELINE_DAYS = 10;
export const IN_A_ROW = 4;
export const LONGEST_NOTE = 500;

export type Side = "above" | "below";

export interface AimPoint {
  result: Result;
  value: number;
  inBaseline: boolean;
  /** The line's height on that day. Null up to the baseline, and after the aim's date. */
  line: number | null;
  /** Set for each result of a run of four or more on one side of the line. */
  run: Side | null;
}

export interface AimProgress {
  points: AimPoint[];
  /** The line starts here, on the day of the baseline's last result. */
  baseline: { day: Day; value: number } | null;
  /** The latest run. `current` is false once a later result has broken it. */
  run: { side: Side; from: Day; to: Day; length: number; current: boolean } | null;
}

const sideOf = ({ value, line }: AimPoint): Side | null =>
  line === null || value === line ? null : value > line ? "above" : "below";

function runsIn(points: AimPoint[]): AimPoint[][] {
  const runs: AimPoint[][] = [];
  for (const [index, point] of points.entries()) {
    const previous = points[index - 1];
    if (previous && sideOf(previous) === sideOf(point)) runs.at(-1)?.push(point);
    else runs.push([point]);
  }
  return runs.filter((run) => run.length >= IN_A_ROW && sideOf(run[0]!));
}

/** The finished results that have a value for the measure, as points with no line. `results` are oldest first. */
export function pointsOf(results: Result[], kind: CheckupKind, measure: Measure): AimPoint[] {
  return finishedOf(results, kind).flatMap((result) => {
    const value = result[measure];
    return value === null ? [] : { result, value, inBaseline: false, line: null, run: null };
  });
}

export function progressOf(aim: Aim, results: Result[]): AimProgress {
  const inAim = results.filter(({ day }) => day >= (aim.startsOn ?? ""));
  const points = pointsOf(inAim, aim.kind, aim.measure);
  const first = points.findIndex(({ result }, index) => {
    const last = points[index + BASELINE_RESULTS - 1];
    return last && daysBetween(result.day, last.result.day) <= BASELINE_DAYS;
  });
  if (first < 0) return { points, baseline: null, run: null };

  const three = points.slice(first, first + BASELINE_RESULTS);
  const [, median = 0] = three.map(({ value }) => value).sort((a, b) => a - b);
  const baseline = { day: three.at(-1)!.result.day, value: median };
  const days = daysBetween(baseline.day, aim.dueOn);
  const judged = points
    .slice(first + BASELINE_RESULTS)
    .filter(({ result }) => days > 0 && result.day <= aim.dueOn);
  for (const point of three) point.inBaseline = true;
  for (const point of judged) {
    const height = median + ((aim.target - median) * daysBetween(baseline.day, point.result.day)) / days;
    // Results have one decimal place, so one that is shown as on the line counts as on it.
    point.line = Math.round(height * 10) / 10;
  }
  const runs = runsIn(judged);
  for (const point of runs.flat()) point.run = sideOf(point);

  const latest = runs.at(-1) ?? [];
  const [start, end] = [latest[0], latest.at(-1)];
  if (!start?.run || !end) return { points, baseline, run: null };
  const dates = { from: start.result.day, to: end.result.day };
  return {
    points,
    baseline,
    run: { side: start.run, ...dates, length: latest.length, current: end === judged.at(-1) },
  };
}
