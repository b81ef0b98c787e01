// Where each child began and where they are, for a family. Only like is compared with like.
import type { Day } from "@/lib/calendar/days";
import { CHECKUP_KINDS } from "@/lib/path/checkups";
import type { Count } from "@/lib/reports/accuracy";
import type { Period } from "@/lib/reports/periods";
import { finishedOf, type Result } from "@/lib/reports/results";
import { RECENT_PROMPTS } from "@/lib/tutor/level";
import { SKILLS, type Skill } from "@/lib/tutor/skills";
import { readGrowth } from "../checkups/stored";
import { today } from "../classes/days";
import { readClassPaths } from "../path/teacher/read-class-paths";
import { whereaboutsOf } from "../path/teacher/whereabouts";
import { db } from "../platform/db";
import { withinDays } from "../reports/conditions";
import { Prisma } from "../generated/client";
import { readFewAtATime, type Scope } from "../reports/scope";

export interface StartAndNow {
  /** Stages on the path. Null for a child who has not been placed. */
  stages: Record<"first" | "latest", { stage: number; day: Day }> | null;
  /** The two checkups taken most lately. `first` is missing when there is only one result. */
  checkups: { first?: Result; latest: Result }[];
  /** The first prompts of each skill that has had enough for them not to be among its latest too. */
  firstCounts: Partial<Record<Skill, Count>>;
}

const MOST_CHECKUPS = 2;

function checkupsIn(results: Result[], { from = "", to = "9" }: Partial<Period>): StartAndNow["checkups"] {
  const inPeriod = results.filter(({ day }) => from <= day && day <= to);
  return CHECKUP_KINDS.map((kind) => finishedOf(inPeriod, kind))
    .flatMap((own) =>
      own.length > 0 ? { first: own.length > 1 ? own[0] : undefined, latest: own.at(-1)! } : [],
    )
    .sort((a, b) => b.latest.startedAt - a.latest.startedAt)
    .slice(0, MOST_CHECKUPS);
}

function firstCounts(scope: Scope): Promise<(Count & { id: string; skill: Skill })[]> {
  return db().$queryRaw`
    SELECT student.id::text, skill.name AS skill, ${RECENT_PROMPTS}::int AS asked, counts."right"
    FROM unnest(${scope.studentIds}::uuid[]) AS student(id), unnest(${[...SKILLS]}::text[]) AS skill(name), LATERAL (
      SELECT count(*) AS seen, count(*) FILTER (WHERE "firstTry" AND place <= ${RECENT_PROMPTS})::int AS "right" FROM (
        SELECT "firstTry", row_number() OVER (ORDER BY at) AS place FROM "Prompt"
        WHERE "studentId" = student.id AND "skill" = skill.name AND counted AND ${withinDays(Prisma.sql`at`, scope)}
        ORDER BY at LIMIT ${2 * RECENT_PROMPTS}) earliest) counts
    WHERE seen = ${2 * RECENT_PROMPTS}`;
}

/** By student, within the dates of the scope's filter. */
export async function startAndNow(scope: Scope): Promise<Map<string, StartAndNow>> {
  const { studentIds, timeZone, filter } = scope;
  const now = today(timeZone);
  const growth = await readGrowth(studentIds, { today: now, timeZone });
  const counts = await readFewAtATime(scope, firstCounts);
  const placedDays = Prisma.sql`
    SELECT stage, day FROM "PathDay" WHERE "studentId" = student.id AND stage IS NOT NULL
      AND day BETWEEN ${filter.from ?? "2000-01-01"}::date AND ${filter.to ?? now}::date`;
  const placed = await db().$queryRaw<(NonNullable<StartAndNow["stages"]> & { id: string })[]>`
    SELECT student.id::text, row_to_json(earliest) AS first, row_to_json(latest) AS latest
    FROM unnest(${studentIds}::uuid[]) AS student(id),
      LATERAL (${placedDays} ORDER BY day LIMIT 1) earliest, LATERAL (${placedDays} ORDER BY day DESC LIMIT 1) latest`;
  const paths = await readClassPaths(placed, new Date());
  return new Map(
    studentIds.map((id) => {
      const own = paths.find((each) => each.id === id);
      // A child may have moved on since their last stone, and the teacher's pages already show that.
      const stage = own && (filter.to ?? now) >= now && whereaboutsOf(own.path).standing?.stage;
      return [
        id,
        {
          stages: own ? { first: own.first, latest: stage ? { stage, day: now } : own.latest } : null,
          checkups: checkupsIn(growth.get(id)?.results ?? [], filter),
          firstCounts: Object.fromEntries(
            counts.filter((row) => row.id === id).map(({ skill, right, asked }) => [skill, { right, asked }]),
          ),
        },
      ];
    }),
  );
}
