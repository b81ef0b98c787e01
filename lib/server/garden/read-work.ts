// The days that a garden has not been given credit for yet. They are worked out from what play stores anyway, so an
// answer costs no more to store, and work from before a garden existed earns like any other.
import type { Day } from "@/lib/calendar/days";
import type { DayOfWork } from "@/lib/garden/earning";
import { HASTY_MS } from "@/lib/path/child";
import { IDLE_MS } from "@/lib/path/day-steps";
import { batchedRead } from "../platform/database/batched-read";
import { SUM_ASKED } from "../play/total-sums";

export interface RecentWork {
  today: Day;
  checkedOn: Day | null;
  /** From `checkedOn` on, oldest first. `granted`: it has its present. */
  days: (DayOfWork & { granted: boolean })[];
}

/**
 * A child's first answer to a question is a real try if it was right, or wrong after some thought. A 0 is one only where
 * arithmetic gives 0. So is the worked answer, once the child has spent a while on the hints.
 */
const IS_REAL_TRY = `CASE
  WHEN first."hintStep" = 3 THEN first.at >= p.at + interval '10 seconds'
  WHEN first.answer ->> 'value' = '0' THEN first.correct AND part <> 'rules'
  ELSE first.correct OR first.milliseconds >= ${HASTY_MS} END`;

const DAYS_SQL = `
  SELECT day, stage, true AS "onPath", "stonesDone" AND "gameDone" AS finished, 0 AS asked, 0 AS tried, 0 AS "tryingMs"
  FROM "PathDay" WHERE "studentId" = student.id AND day >= since.day
  UNION ALL
  SELECT day, NULL, false, ${SUM_ASKED.sql} >= a."questionsPerDay", 0, 0, 0
  FROM "DailyTotal" total JOIN "Assignment" a ON a.id = total."assignmentId" AND a."questionsPerDay" IS NOT NULL
  WHERE "studentId" = student.id AND day >= since.day GROUP BY day, a.id
  UNION ALL
  SELECT ("completedAt" AT TIME ZONE "timeZone")::date, NULL, false, true, 0, 0, 0
  FROM "Seat" seat WHERE "studentId" = student.id AND "completedAt" >= since.instant
    AND NOT EXISTS (SELECT FROM "Assignment" WHERE id = seat."assignmentId" AND games IS NULL)
  UNION ALL
  SELECT (p.at AT TIME ZONE "timeZone")::date, NULL, false, false, (part <> 'finding')::int,
    (part <> 'finding' AND try.real)::int, try.real::int * least(try.milliseconds, ${IDLE_MS})
  FROM "Prompt" p, LATERAL (
    SELECT ${IS_REAL_TRY} AS real, first.milliseconds FROM "Attempt" first
    WHERE (first."tableId", first.seat, first.number, first.try) = (p."tableId", p.seat, p.number, 1) LIMIT 1) try
  WHERE p."studentId" = student.id AND p.at >= since.instant`;

const findWork = batchedRead<{ studentId: string; now: Date }, RecentWork>(
  "garden_work",
  { studentId: "uuid", now: "timestamptz" },
  `SELECT json_build_object('today', (wanted.now AT TIME ZONE "timeZone")::date, 'checkedOn', "checkedOn", 'days', (
    SELECT coalesce(json_agg(summed ORDER BY day), '[]') FROM (
      SELECT day, max(stage) AS stage, bool_or("onPath") AS "onPath", bool_or(finished) AS finished, sum(asked) AS asked,
        sum(tried) AS tried, sum("tryingMs") AS "tryingMs",
        EXISTS (SELECT FROM "Present" WHERE "studentId" = student.id AND day = work.day) AS granted
      FROM (${DAYS_SQL}) work GROUP BY day) summed))
  FROM "Student" student JOIN "Class" class ON class.id = student."classId"
  LEFT JOIN "Garden" garden ON garden."studentId" = student.id,
  LATERAL (
    SELECT day, day::timestamp AT TIME ZONE "timeZone" AS instant FROM coalesce("checkedOn", '-infinity'::date) day) since
  WHERE student.id = wanted."studentId"`,
);

/** Null for a child who has just been deleted. The caller has checked access. */
export function readWork(studentId: string, now: Date): Promise<RecentWork | null> {
  return findWork({ studentId, now });
}
