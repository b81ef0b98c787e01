// What the first page of a class says. Each piece is left out unless the stored work bears it out.
import { addDays, countSchoolDays, dayOf, endOfDay, startOfDay, type Day } from "@/lib/calendar/days";
import { periodAround, type Period } from "@/lib/reports/periods";
import type { Actor } from "../accounts/actor";
import { awaySpans } from "../assignments/counted-days";
import { calendarOf, type Calendar } from "../calendar/calendar-of";
import { aimsOf, type ListedAim } from "../checkups/class-checkups";
import { readGrowth } from "../checkups/stored";
import type { ChildOnPath, ClassPath } from "../path/teacher/class-path";
import type { Member } from "../students/membership";
import { shortNames } from "../students/names";
import { learnersOf, suggestionsFor, type Suggestion } from "./learners";
import { daysPracticed } from "./practice";
import { authorizeReport, type ReportAccess, type ReportedStudent } from "./scope";

export interface PracticeNews extends Period {
  /** `earlier` is the last week of school before a holiday. A new class has only `this`. */
  week: "this" | "last" | "earlier";
  /** Those with no answer, of the children who were in the class all week. */
  missing: ReportedStudent[];
  practiced: number;
  /** The days practiced by those who did, added up. */
  days: number;
}

export interface ClassNews {
  practice: PracticeNews | null;
  stuck: ChildOnPath[];
  guessing: ChildOnPath[];
  /** Those who moved on since `since`, the Monday of the last week of school. */
  movedOn: ChildOnPath[];
  since: Day;
  /** Small groups, and children off the path who are ready for a harder game. */
  groups: Suggestion[];
  ready: Suggestion[];
  /** Running aims whose latest four results are on one side of the line. */
  aims: ListedAim[];
}

async function practiceIn(
  period: Period,
  week: PracticeNews["week"],
  { members, scope }: ReportAccess,
): Promise<PracticeNews> {
  const days = await daysPracticed(scope, period);
  const [from, to] = [
    startOfDay(period.from, scope.timeZone).getTime(),
    endOfDay(period.to, scope.timeZone).getTime(),
  ];
  const wasAway = (member: Member): boolean =>
    week !== "this" && awaySpans(member).some((span) => span.from < to && span.to > from);
  const names = shortNames(members);
  const missing = members
    .filter((member) => !days.has(member.id) && !wasAway(member))
    .map(({ id }) => ({ id, name: names.get(id) ?? "" }));
  return { ...period, week, missing, practiced: days.size, days: [...days.values()].flat().length };
}

const MOST_WEEKS_BACK = 4;

/** The latest week before this one that had school, unless a long holiday lies between. */
function lastSchoolWeek(today: Day, calendar: Calendar): Period | undefined {
  return Array.from({ length: MOST_WEEKS_BACK }, (_, back) =>
    periodAround(addDays(today, -7 * (back + 1)), "week"),
  ).find(({ from, to }) => countSchoolDays(from, to, calendar) > 0);
}

/** In a new class, or after a holiday that is not in the calendar, this week has more to tell. */
async function practiceNews(
  access: ReportAccess,
  today: Day,
  before: Period | undefined,
): Promise<PracticeNews | null> {
  const past =
    before && (await practiceIn(before, before.to < addDays(today, -7) ? "earlier" : "last", access));
  if (past?.practiced) return past;
  const present = await practiceIn(periodAround(today, "week"), "this", access);
  return present.practiced > 0 ? present : past?.missing.length ? past : null;
}

export async function classNews(
  actor: Actor,
  classId: string,
  path: ClassPath | null,
  now = new Date(),
): Promise<ClassNews> {
  const access = await authorizeReport(actor, classId, {});
  const { timeZone, studentIds } = access.scope;
  const today = dayOf(now, timeZone);
  const before = lastSchoolWeek(today, await calendarOf(access.class, now));
  const since = (before ?? periodAround(today, "week")).from;
  const students = [...shortNames(access.members)]
    .map(([id, name]) => ({ id, name }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));

  const onPath = path?.children ?? [];
  const suggestions = await suggestionsFor(classId, await learnersOf({ ...access, students }));
  const aims = aimsOf(students, await readGrowth(studentIds, { today, timeZone }));
  return {
    practice: access.class.archivedAt ? null : await practiceNews(access, today, before),
    stuck: onPath.filter(({ concern }) => concern && concern.kind !== "guessing"),
    guessing: onPath.filter(({ concern }) => concern?.kind === "guessing"),
    movedOn: onPath.filter(
      ({ standing }) => standing?.stage && standing.reason === "movedOn" && (standing.since ?? "") >= since,
    ),
    since,
    groups: suggestions.filter(({ skill }) => skill),
    ready: suggestions.filter(({ skill }) => !skill),
    aims: aims.filter(({ aim, run }) => aim.dueOn >= today && run?.current),
  };
}
