import { CHECKUP_LENGTH } from "@/lib/path/checkups";
import { BASELINE_RESULTS, type Aim, type AimProgress } from "@/lib/reports/aims";
import type { Column } from "@/lib/reports/before-and-after";
import type { GivenCheckup } from "@/lib/reports/occasions";
import type { Season } from "@/lib/reports/seasons";
import { dayText, periodText } from "@/lib/reports/periods";
import { MEASURE_WORDS, type Result } from "@/lib/reports/results";

export const SEASON_NAMES: Record<Season, string> = { autumn: "Autumn", winter: "Winter", spring: "Spring" };

export function columnName({ day, season, paperOnly }: Column): string {
  return `${season ? `${SEASON_NAMES[season]}, ` : ""}${dayText(day)}${paperOnly ? ", on paper" : ""}`;
}

export function scheduleText({ opensOn, closesOn, season }: GivenCheckup): string {
  if (!closesOn) return `weekly since ${dayText(opensOn)}`;
  return `${season ? `${season}, ` : ""}${periodText({ from: opensOn, to: closesOn })}`;
}

export function resultText({ status, right, perMinute, answered }: Result): string {
  if (status === "finished")
    return `${right} of ${CHECKUP_LENGTH}${perMinute === null ? "" : `, ${perMinute} a minute`}`;
  return status === "abandoned" ? `Left after ${answered} of ${CHECKUP_LENGTH}` : "Under way";
}

export function targetText({ target, measure, dueOn }: Aim): string {
  return `${target} ${MEASURE_WORDS[measure]} by ${dayText(dueOn)}, ${dueOn.slice(0, 4)}`;
}

/** How the aim is going, and what that suggests. */
export function progressText(aim: Aim, { baseline, run, points }: AimProgress): string {
  if (!baseline) return `No baseline yet. It needs ${BASELINE_RESULTS} results within about a week.`;
  if (baseline.value >= aim.target)
    return `The baseline, ${baseline.value}, already meets the target. Set a higher one.`;
  const latest = `The latest result is ${points.at(-1)?.value}, from a baseline of ${baseline.value}.`;
  if (!run) return latest;
  const seen = `${run.length} results in a row ${run.current ? "are" : "were"} ${run.side} the line, from ${periodText(run)}.`;
  const advice = run.side === "below" ? "Consider changing the teaching." : "Consider raising the target.";
  return run.current ? `${latest} ${seen} ${advice}` : `${latest} ${seen}`;
}
