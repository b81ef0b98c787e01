// Days and minutes practiced. Every page and file that shows either asks here.
import type { Day } from "@/lib/calendar/days";
import { IDLE_MS } from "@/lib/path/day-steps";
import type { Period } from "@/lib/reports/periods";
import { Prisma } from "../generated/client";
import { db } from "../platform/db";
import { afterMoves } from "../play/moves-first";
import { ATTEMPT_OF_PROMPT, fromPrompts, fromTotals, leaversIn } from "./conditions";
import { readFewAtATime, type Scope } from "./scope";

type Children = Omit<Scope, "filter">;

/** By student, oldest first: the days with an answer in any game. Placement counts, although accuracy leaves it out. */
export async function daysPracticed(
  children: Children,
  { from, to }: Partial<Period>,
): Promise<Map<string, Day[]>> {
  const scope = { ...children, filter: { from, to } };
  const leavers = leaversIn(scope);
  const untilLeaving = leavers
    ? Prisma.sql`AND NOT EXISTS (SELECT FROM ${leavers} WHERE leaver.id = "studentId" AND leaver.day < walked.day)`
    : Prisma.empty;
  const rows = await afterMoves(
    () => db().$queryRaw<{ id: string; days: Day[] }[]>`
    SELECT "studentId"::text AS id, json_agg(DISTINCT day ORDER BY day) AS days FROM (
      SELECT "studentId", day ${fromTotals(scope)}
      UNION ALL
      SELECT "studentId", day FROM "PathDay" walked WHERE stones > 0 AND "studentId" = ANY(${scope.studentIds}::uuid[])
        AND day BETWEEN ${from ?? "2000-01-01"}::date AND ${to ?? "2100-01-01"}::date ${untilLeaving}) worked
    GROUP BY "studentId"`,
  );
  return new Map(rows.map(({ id, days }) => [id, days]));
}

/**
 * Active time runs from each try to the child's next. After a gap of more than a minute the child was doing something
 * else, so only the time that the next answer took is counted, and none if that too is over a minute.
 */
function activeTime(scope: Scope): Promise<{ id: string; day: Day; activeMs: number }[]> {
  return db().$queryRaw`
    WITH asked AS (
      SELECT "studentId", "tableId", seat, number, "firstTry", milliseconds, at, (at AT TIME ZONE ${scope.timeZone})::date AS day
      ${fromPrompts(scope)}
    ), tries AS (
      SELECT "studentId", day, at, milliseconds FROM asked
      UNION ALL
      SELECT "studentId", day, later.* FROM asked prompt, LATERAL (
        SELECT attempt.at, attempt.milliseconds FROM "Attempt" attempt
        WHERE ${ATTEMPT_OF_PROMPT} AND attempt.at > prompt.at OFFSET 0) later
      WHERE NOT "firstTry"
    ), gaps AS (
      SELECT *, date_part('epoch', at - lag(at) OVER (PARTITION BY "studentId", day ORDER BY at)) * 1000 AS gap FROM tries
    )
    SELECT "studentId"::text AS id, to_char(day, 'YYYY-MM-DD') AS day,
      sum(CASE WHEN gap <= ${IDLE_MS} THEN gap WHEN milliseconds <= ${IDLE_MS} THEN milliseconds ELSE 0 END)::int AS "activeMs"
    FROM gaps GROUP BY "studentId", gaps.day`;
}

/** The whole minutes of each day practiced, which is never less than one. A week's minutes are the sum of these. */
export type MinutesByDay = Record<Day, number>;

export async function minutesPracticed(
  children: Children,
  period: Partial<Period>,
): Promise<Map<string, MinutesByDay>> {
  const days = await daysPracticed(children, period);
  const times = await readFewAtATime(
    { ...children, filter: { from: period.from, to: period.to } },
    activeTime,
  );
  const activeMs = new Map(times.map(({ id, day, activeMs }) => [`${id} ${day}`, activeMs]));
  const minutesOn = (id: string, day: Day): number =>
    Math.max(1, Math.round((activeMs.get(`${id} ${day}`) ?? 0) / 60_000));
  return new Map(
    [...days].map(([id, own]) => [id, Object.fromEntries(own.map((day) => [day, minutesOn(id, day)]))]),
  );
}
