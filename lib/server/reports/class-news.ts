// What the first page of a class says. Each piece is left out unless the stored work bears it out.
import { addDays, dayOf, endOfDay, startOfDay, type Day } from "@/lib/calendar/days";
import { periodAround, type Period } from "@/lib/reports/periods";
import type { Actor } from "../accounts/actor";
import { awaySpans } from "../assignments/counted-days";
import { aimsOf, type ListedAim } from "../checkups/class-checkups";
import { readGrowth } from "../checkups/stored";
import type { ChildOnPath, ClassPath } from "../path/teacher/class-path";
import { db } from "../platform/db";
import { studentsIn } from "../students/membership";
import { shortNames } from "../students/names";
import { learnersOf, suggestionsFor, type Suggestion } from "./learners";
import { daysPracticed } from "./practice";
import { authorizeReport, type ReportedStudent } from "./scope";

export interface PracticeNews extends Period {
  /** False when it tells of this week. */
  lastWeek: boolean;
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
  /** Those who moved on since `since`, which is last week's Monday. */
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
  children: (ReportedStudent & { wasAway: boolean })[],
): Promise<Omit<PracticeNews, "lastWeek">> {
  const days = await daysPracticed(
    children.map(({ id }) => id),
    period,
  );
  const missing = children.filter(({ id, wasAway }) => !wasAway && !days.has(id));
  return { ...period, missing, practiced: days.size, days: [...days.values()].flat().length };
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
  const [lastWeek, thisWeek] = [periodAround(addDays(today, -7), "week"), periodAround(today, "week")];
  const members = await studentsIn(db(), classId);
  const names = shortNames(members);
  const students = members.map(({ id }) => ({ id, name: names.get(id) ?? "" }));

  const [from, to] = [
    startOfDay(lastWeek.from, timeZone).getTime(),
    endOfDay(lastWeek.to, timeZone).getTime(),
  ];
  const wasAway = members.map((member) => awaySpans(member).some((span) => span.from < to && span.to > from));
  const before = await practiceIn(
    lastWeek,
    students.map((student, at) => ({ ...student, wasAway: wasAway[at]! })),
  );
  const since =
    before.practiced === 0 &&
    (await practiceIn(
      thisWeek,
      students.map((student) => ({ ...student, wasAway: false })),
    ));
  // In a new class or after a holiday, this week has more to tell.
  const practice =
    since && since.practiced > 0 ? { ...since, lastWeek: false } : { ...before, lastWeek: true };

  const onPath = path?.children ?? [];
  const suggestions = await suggestionsFor(classId, await learnersOf({ ...access, students }));
  const aims = aimsOf(students, await readGrowth(studentIds, { today, timeZone }));
  return {
    practice: practice.practiced + practice.missing.length > 0 ? practice : null,
    stuck: onPath.filter(({ concern }) => concern && concern.kind !== "guessing"),
    guessing: onPath.filter(({ concern }) => concern?.kind === "guessing"),
    movedOn: onPath.filter(
      ({ standing }) =>
        standing?.stage && standing.reason === "movedOn" && (standing.since ?? "") >= lastWeek.from,
    ),
    since: lastWeek.from,
    groups: suggestions.filter(({ skill }) => skill),
    ready: suggestions.filter(({ skill }) => !skill),
    aims: aims.filter(({ aim, run }) => aim.dueOn >= today && run?.current),
  };
}
