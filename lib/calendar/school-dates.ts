// Which days the terms and days off leave without school.
import { addDays, type Day, type SchoolDays } from "./days";

export interface SchoolDate {
  isTerm: boolean;
  from: Day;
  to: Day;
  enteredOn: Day;
}

/** A long summer. After it school is taken to have begun, so that forgetting to enter new terms stops nobody's work. */
export const DAYS_AFTER_LAST_TERM = 100;

/** The days before the first term are off only from when it was entered, so that earlier months keep their figures. */
function outsideTerms(terms: SchoolDate[]): SchoolDays["daysOff"] {
  const ordered = terms.toSorted((a, b) => a.from.localeCompare(b.from));
  if (!ordered[0]) return [];
  const gaps = [];
  let from = ordered[0].enteredOn;
  for (const [index, term] of ordered.entries()) {
    gaps.push({ from, to: addDays(term.from, -1) });
    const after = addDays(term.to, 1);
    if (index === 0 || after > from) from = after;
  }
  return [...gaps, { from, to: addDays(from, DAYS_AFTER_LAST_TERM - 1) }];
}

export function daysOffOf(dates: SchoolDate[]): SchoolDays["daysOff"] {
  const stretches = [
    ...outsideTerms(dates.filter(({ isTerm }) => isTerm)),
    ...dates.filter(({ isTerm }) => !isTerm),
  ];
  const joined: SchoolDays["daysOff"] = [];
  for (const { from, to } of stretches
    .filter((each) => each.from <= each.to)
    .sort((a, b) => a.from.localeCompare(b.from))) {
    const last = joined.at(-1);
    if (!last || from > last.to) joined.push({ from, to });
    else if (to > last.to) last.to = to;
  }
  return joined;
}
