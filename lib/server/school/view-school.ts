// The school by grade and class. It holds counts only: no child's name, and no teacher's.
import { addDays, dayOf } from "@/lib/calendar/days";
import { CHECKUP_KINDS, type CheckupKind } from "@/lib/path/checkups";
import { periodAround, type Period } from "@/lib/reports/periods";
import { seasonOf, SEASONS, yearBegan, type Season } from "@/lib/reports/seasons";
import { groupedBy } from "@/lib/roster/school/known";
import { STAGES } from "@/lib/tutor/stages";
import { asTeacher, type Actor } from "../accounts/actor";
import { fromDateColumn, toDateColumn } from "../classes/days";
import { db } from "../platform/db";
import { forbidden } from "../platform/http/refusal";
import { afterMoves } from "../play/moves-first";
import { daysPracticed } from "../reports/practice";
import { LIVE } from "../students/membership";
import { usualTimeZone } from "./usual-time-zone";

export interface Figures {
  children: number;
  /** Children who practiced in the view's week. */
  practiced: number;
  /** Children at each stage, from stage 1. */
  stages: number[];
  /** Each checkup taken this school year, the most taken first. `average` is of the number right. */
  checkups: { kind: CheckupKind; seasons: Record<Season, { children: number; average: number | null }> }[];
}

export interface SchoolView {
  /** Last week. */
  week: Period;
  /** A grade counts each child once, under their home class. */
  grades: (Figures & {
    school: string | null;
    grade: number | null;
    classes: (Figures & { id: string; name: string })[];
  })[];
}

export async function maySeeSchool(actor: Actor): Promise<boolean> {
  const { id, isAdmin } = asTeacher(actor);
  return isAdmin || (await db().teacher.count({ where: { id, seesSchool: true } })) > 0;
}

async function figuresReader(
  studentIds: string[],
  week: Period,
  today: string,
  timeZone: string,
): Promise<(ids: string[]) => Figures> {
  const days = await daysPracticed({ studentIds, leavers: [], timeZone }, week);
  const places = await afterMoves(() =>
    db().pathPlace.findMany({ select: { studentId: true, stage: true } }),
  );
  const stageOf = new Map(places.map(({ studentId, stage }) => [studentId, stage]));
  const results = await afterMoves(() =>
    db().checkupResult.findMany({
      where: { finishedAt: { not: null }, day: { gte: toDateColumn(yearBegan(today)) } },
      select: { studentId: true, kind: true, day: true, right: true },
      orderBy: [{ day: "asc" }, { startedAt: "asc" }],
    }),
  );
  const resultsOf = groupedBy(results, ({ studentId, kind, day }) => [
    `${studentId} ${kind} ${seasonOf(fromDateColumn(day))}`,
  ]);

  /** Each child counts once a season: their first result in autumn, and their latest in the others. */
  function inSeason(
    ids: string[],
    kind: CheckupKind,
    season: Season,
  ): { children: number; average: number | null } {
    const rights = ids.flatMap(
      (id) => resultsOf(`${id} ${kind} ${season}`).at(season === "autumn" ? 0 : -1)?.right ?? [],
    );
    const total = rights.reduce((sum, right) => sum + right, 0);
    return {
      children: rights.length,
      average: rights.length > 0 ? Math.round((10 * total) / rights.length) / 10 : null,
    };
  }
  const taken = ({ seasons }: Figures["checkups"][number]): number =>
    SEASONS.reduce((sum, season) => sum + seasons[season].children, 0);
  return (ids) => ({
    children: ids.length,
    practiced: ids.filter((id) => days.has(id)).length,
    stages: STAGES.map(({ number }) => ids.filter((id) => stageOf.get(id) === number).length),
    checkups: CHECKUP_KINDS.map((kind) => ({
      kind,
      seasons: {
        autumn: inSeason(ids, kind, "autumn"),
        winter: inSeason(ids, kind, "winter"),
        spring: inSeason(ids, kind, "spring"),
      },
    }))
      .filter(taken)
      .sort((a, b) => taken(b) - taken(a)),
  });
}

/** In the order of grades and names, never of results. */
export async function viewSchool(actor: Actor, now = new Date()): Promise<SchoolView> {
  if (!(await maySeeSchool(actor))) throw forbidden("Your administrator can give you the school’s view.");
  const timeZone = await usualTimeZone();
  const today = dayOf(now, timeZone);
  const week = periodAround(addDays(today, -7), "week");
  const classes = await db().class.findMany({
    where: { archivedAt: null },
    select: { id: true, name: true, grade: true, school: true },
  });
  const enrollments = await db().enrollment.findMany({
    where: LIVE,
    select: { classId: true, studentId: true, student: { select: { classId: true } } },
  });
  const figuresOf = await figuresReader(
    [...new Set(enrollments.map(({ studentId }) => studentId))],
    week,
    today,
    timeZone,
  );
  const enrolledIn = groupedBy(enrollments, ({ classId }) => [classId]);

  const ordered = classes.sort(
    (a, b) =>
      (a.school ?? "").localeCompare(b.school ?? "", "en") ||
      (a.grade ?? 99) - (b.grade ?? 99) ||
      a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  const gradeKey = ({ school, grade }: (typeof classes)[number]): string => `${grade} ${school}`;
  const classesOf = groupedBy(ordered, (group) => [gradeKey(group)]);
  const grades = [...new Set(ordered.map(gradeKey))].map(classesOf).map((own) => {
    const atHome = own.flatMap(({ id }) => enrolledIn(id).filter(({ student }) => student.classId === id));
    return {
      ...{
        school: own[0]!.school,
        grade: own[0]!.grade,
        ...figuresOf(atHome.map(({ studentId }) => studentId)),
      },
      classes: own.map(({ id, name }) => ({
        id,
        name,
        ...figuresOf(enrolledIn(id).map(({ studentId }) => studentId)),
      })),
    };
  });
  return { week, grades };
}
