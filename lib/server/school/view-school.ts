// The school by grade and class. It holds counts only: no child's name, and no teacher's.
import { chunk } from "es-toolkit";
import { addDays, dayOf } from "@/lib/calendar/days";
import { CHECKUP_KINDS, type CheckupKind } from "@/lib/path/checkups";
import { periodAround, type Period } from "@/lib/reports/periods";
import { seasonOf, SEASONS, yearBegan, type Season } from "@/lib/reports/seasons";
import { groupedBy } from "@/lib/roster/school/known";
import { STAGES } from "@/lib/tutor/stages";
import { asTeacher, type Actor } from "../accounts/actor";
import { prepared } from "../platform/database/prepared";
import { db } from "../platform/db";
import { forbidden } from "../platform/http/refusal";
import { afterMoves } from "../play/moves-first";
import { daysPracticed } from "../reports/practice";
import { membersSql } from "../students/membership";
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

const CHILDREN_A_QUERY = 90;

interface Work {
  id: string;
  stage: number | null;
  /** Oldest first. */
  results: { kind: CheckupKind; day: string; right: number }[];
}

const WORK_SQL = `
  SELECT id, (SELECT stage FROM "PathPlace" WHERE "studentId" = student.id), to_json(array(
    SELECT json_build_object('kind', kind, 'day', day, 'right', "right") FROM "CheckupResult"
    WHERE "studentId" = student.id AND "finishedAt" IS NOT NULL AND day >= $2::date ORDER BY day, "startedAt")) AS results
  FROM unnest($1::uuid[]) AS student(id)`;

const ENROLLED_SQL = `
  SELECT class.id AS "classId", json_agg(json_build_object('id', student.id, 'home', student."classId")) AS students
  FROM "Class" class, LATERAL ${membersSql("class.id")} WHERE class."archivedAt" IS NULL GROUP BY class.id`;

async function figuresReader(
  studentIds: string[],
  week: Period,
  today: string,
  timeZone: string,
): Promise<(ids: string[]) => Figures> {
  const practiced = new Set<string>();
  const work = new Map<string, Work>();
  // A few classes at a time, so that children's moves get the embedded database's one connection in between.
  for (const some of chunk(studentIds, CHILDREN_A_QUERY)) {
    for (const [id] of await daysPracticed({ studentIds: some, leavers: [], timeZone }, week))
      practiced.add(id);
    for (const row of await afterMoves(() =>
      prepared<Work>("school_work", WORK_SQL, [some, yearBegan(today)]),
    ))
      work.set(row.id, row);
  }

  /** Each child counts once a season: their first result in autumn, and their latest in the others. */
  function inSeason(
    ids: string[],
    kind: CheckupKind,
    season: Season,
  ): { children: number; average: number | null } {
    const rights = ids.flatMap((id) => {
      const own = work
        .get(id)!
        .results.filter((result) => result.kind === kind && seasonOf(result.day) === season);
      return own.at(season === "autumn" ? 0 : -1)?.right ?? [];
    });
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
    practiced: ids.filter((id) => practiced.has(id)).length,
    stages: STAGES.map(({ number }) => ids.filter((id) => work.get(id)!.stage === number).length),
    checkups: CHECKUP_KINDS.filter((kind) =>
      ids.some((id) => work.get(id)!.results.some((result) => result.kind === kind)),
    )
      .map((kind) => ({
        kind,
        seasons: {
          autumn: inSeason(ids, kind, "autumn"),
          winter: inSeason(ids, kind, "winter"),
          spring: inSeason(ids, kind, "spring"),
        },
      }))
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
  const enrolled = await afterMoves(() =>
    prepared<{ classId: string; students: { id: string; home: string }[] }>(
      "school_enrolled",
      ENROLLED_SQL,
      [],
    ),
  );
  const studentsOf = new Map(enrolled.map(({ classId, students }) => [classId, students]));
  const enrolledIn = (classId: string): { id: string; home: string }[] => studentsOf.get(classId) ?? [];
  const everyone = new Set(enrolled.flatMap(({ students }) => students.map(({ id }) => id)));
  const figuresOf = await figuresReader([...everyone], week, today, timeZone);

  const ordered = classes.sort(
    (a, b) =>
      (a.school ?? "").localeCompare(b.school ?? "", "en") ||
      (a.grade ?? 99) - (b.grade ?? 99) ||
      a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  const gradeKey = ({ school, grade }: (typeof classes)[number]): string => `${grade} ${school}`;
  const classesOf = groupedBy(ordered, (group) => [gradeKey(group)]);
  const grades = [...new Set(ordered.map(gradeKey))].map(classesOf).map((own) => {
    const atHome = own.flatMap(({ id }) => enrolledIn(id).filter(({ home }) => home === id));
    return {
      ...{
        school: own[0]!.school,
        grade: own[0]!.grade,
        ...figuresOf(atHome.map((student) => student.id)),
      },
      classes: own.map(({ id, name }) => ({
        id,
        name,
        ...figuresOf(enrolledIn(id).map((student) => student.id)),
      })),
    };
  });
  return { week, grades };
}
