// Sorts a class's results on one checkup into columns, one for each time that it was given.
import type { Day } from "@/lib/calendar/days";
import { occasionsOf, type GivenCheckup, type Moment, type Occasion } from "./occasions";
import type { Season } from "./seasons";
import type { Result } from "./results";

export interface Taker {
  id: string;
  /** When the child joined the class and left it, in milliseconds since 1970. */
  joinedAt: number;
  leftAt?: number;
  /** On this checkup, oldest first. */
  results: Result[];
}

/** `absent`: it was given to the child and has closed. `notYet`: it is still open. */
export type Entry = Result | "absent" | "notYet" | "notGiven";

export interface Column {
  /** Stands for it in an address. */
  key: string;
  day: Day;
  season: Season | null;
  /** True for results that were typed in, outside any time that it was given on the screen. */
  paperOnly: boolean;
  wholeClass: boolean;
  entries: Record<string, Entry>;
}

export const isFinished = (entry: Entry | undefined): entry is Result =>
  typeof entry === "object" && entry.status === "finished";

const finishedIn = ({ entries }: Column): number => Object.values(entries).filter(isFinished).length;

function isFor({ checkup, from, to }: Occasion, { id, joinedAt, leftAt = Infinity }: Taker): boolean {
  return (checkup.studentIds?.includes(id) ?? true) && joinedAt < to && from < leftAt;
}

/** A result counts for the latest occasion that was open to the child when they began it. */
function entryOf(occasion: Occasion, all: Occasion[], taker: Taker, now: number): Entry {
  if (!isFor(occasion, taker)) return "notGiven";
  const openAt = (time: number): Occasion | undefined =>
    all.findLast((each) => each.from <= time && time < each.to && isFor(each, taker));
  const own = taker.results.filter(({ startedAt }) => openAt(startedAt) === occasion);
  return (
    own.find(isFinished) ?? own.at(-1) ?? (openAt(now) === occasion && !taker.leftAt ? "notYet" : "absent")
  );
}

/** Oldest first. A time that has closed with no result at all, such as a week's holiday, is left out. */
export function columnsOf(checkups: GivenCheckup[], takers: Taker[], moment: Moment): Column[] {
  const occasions = checkups.flatMap((each) => occasionsOf(each, moment)).sort((a, b) => a.from - b.from);
  const entriesBy = (entryFor: (taker: Taker) => Entry): Column["entries"] =>
    Object.fromEntries(takers.map((taker) => [taker.id, entryFor(taker)]));
  const given = occasions.map((occasion): Column => ({
    key: `${occasion.day}-${occasion.checkup.id}`,
    day: occasion.day,
    season: occasion.checkup.season,
    paperOnly: false,
    wholeClass: occasion.checkup.studentIds === null,
    entries: entriesBy((taker) => entryOf(occasion, occasions, taker, moment.now)),
  }));

  const placed = new Set(given.flatMap(({ entries }) => Object.values(entries)));
  const isLoose = (result: Result): boolean => result.paper && !placed.has(result);
  const paperDays = new Set(takers.flatMap(({ results }) => results.filter(isLoose).map(({ day }) => day)));
  const typedIn = [...paperDays].map((day): Column => ({
    ...{ key: day, day, season: null, paperOnly: true, wholeClass: false },
    entries: entriesBy(
      ({ results }) => results.find((each) => isLoose(each) && each.day === day) ?? "notGiven",
    ),
  }));
  return [...given, ...typedIn]
    .filter(({ entries }) =>
      Object.values(entries).some((entry) => typeof entry === "object" || entry === "notYet"),
    )
    .sort((a, b) => a.day.localeCompare(b.day));
}

/** The first and the latest time that much of the class was asked, so that one child's extra result does not take their place. */
export function usualPair(columns: Column[]): [before?: Column, after?: Column] {
  const most = Math.max(0, ...columns.map(finishedIn));
  const broad = columns.filter((column) => column.wholeClass || 2 * finishedIn(column) >= most);
  const taken = broad.filter((column) => finishedIn(column) > 0);
  const shown = taken.length > 1 ? taken : broad;
  return shown.length > 1 ? [shown[0], shown.at(-1)] : [undefined, shown[0]];
}

export interface Change {
  /** The children with a finished result both times, and those of them who got more right. */
  both: number;
  gained: number;
  /** Their average number right. */
  before: number;
  after: number;
}

export function changeBetween(before: Column, after: Column): Change | null {
  const pairs = Object.entries(before.entries).flatMap(([id, first]) => {
    const second = after.entries[id];
    return isFinished(first) && isFinished(second) ? [{ before: first.right, after: second.right }] : [];
  });
  const average = (side: "before" | "after"): number =>
    Math.round((10 * pairs.reduce((sum, pair) => sum + pair[side], 0)) / pairs.length) / 10;
  if (pairs.length === 0) return null;
  const gained = pairs.filter((pair) => pair.after > pair.before).length;
  return { both: pairs.length, gained, before: average("before"), after: average("after") };
}
