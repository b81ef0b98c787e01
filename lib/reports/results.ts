// A checkup's result, as teachers' pages and files show it.
import type { Day } from "@/lib/calendar/days";
import { CHECKUP_LENGTH, MISSES_TO_STOP, type CheckupKind } from "@/lib/path/checkups";
import { supportsText, type Support } from "./supports";

export interface Result {
  id: string;
  kind: CheckupKind;
  form: number | null;
  day: Day;
  /** Milliseconds since 1970. */
  startedAt: number;
  status: "underWay" | "abandoned" | "finished";
  paper: boolean;
  /** How many problems were answered on the screen. */
  answered: number;
  right: number;
  perMinute: number | null;
  supports: Support[];
}

export const MEASURES = ["right", "perMinute"] as const;
export type Measure = (typeof MEASURES)[number];

export const MEASURE_WORDS: Record<Measure, string> = {
  right: `right of ${CHECKUP_LENGTH}`,
  perMinute: "right a minute",
};

export const NOT_NORMED =
  "Checkups are not a normed test. They compare a child with their own earlier results, and say nothing of how other children of that age do.";

export function finishedOf(results: Result[], kind: CheckupKind): Result[] {
  return results.filter((result) => result.kind === kind && result.status === "finished");
}

export function stoppedEarly({ status, paper, answered }: Result): boolean {
  return status === "finished" && !paper && answered < CHECKUP_LENGTH;
}

/** What a reader should know before comparing this result with another. */
export function remarksOn(result: Result): string[] {
  return [
    result.paper && "on paper",
    stoppedEarly(result) && `stopped after ${MISSES_TO_STOP} misses in a row`,
    result.supports.length > 0 && `supports: ${supportsText(result.supports)}`,
  ].filter((remark) => remark !== false);
}
