// Checkups, results and aims as JSON from SQL, so that a child's home gets all three in one read.
import type { Day } from "@/lib/calendar/days";
import { rightAMinute } from "@/lib/path/checkups";
import type { Aim } from "@/lib/reports/aims";
import type { GivenCheckup } from "@/lib/reports/occasions";
import type { Result } from "@/lib/reports/results";
import { prepared } from "../platform/database/prepared";

const sinceEpoch = (column: string): string => `round(extract(epoch FROM ${column}) * 1000)`;

export type ResultRow = Omit<Result, "status" | "perMinute"> & {
  finished: boolean;
  milliseconds: number | null;
};

/** Each takes SQL for its id, and gives a list, oldest first. */
export const resultsSql = (studentId: string): string => `
  SELECT coalesce(json_agg(result ORDER BY day, "startedAt", id), '[]') FROM (
    SELECT id, kind, form, day, paper, "right", milliseconds, supports, jsonb_array_length(answers) AS answered,
      ${sinceEpoch('"startedAt"')} AS "startedAt", "finishedAt" IS NOT NULL AS finished
    FROM "CheckupResult" WHERE "studentId" = ${studentId}) result`;

export const aimsSql = (studentId: string, timeZone: string): string => `
  SELECT coalesce(json_agg(json_build_object('id', id, 'kind', kind, 'measure', measure, 'target', target,
    'startsOn', "startsOn", 'dueOn', "dueOn", 'setOn', (aim."createdAt" AT TIME ZONE ${timeZone})::date)
    ORDER BY aim."createdAt", id), '[]')
  FROM "Aim" aim WHERE "studentId" = ${studentId}`;

export const checkupsSql = (condition: string): string => `
  SELECT coalesce(json_agg(given ORDER BY "opensOn", "createdAt", id), '[]') FROM (
    SELECT id, kind, "opensOn", "closesOn", season, ${sinceEpoch('checkup."createdAt"')} AS "createdAt",
      ${sinceEpoch('"stoppedAt"')} AS "stoppedAt", CASE WHEN NOT "wholeClass" THEN
        array(SELECT "studentId" FROM "CheckupStudent" WHERE "checkupId" = checkup.id) END AS "studentIds"
    FROM "Checkup" checkup WHERE ${condition}) given`;

export function resultOf({ finished, milliseconds, ...row }: ResultRow, today: Day): Result {
  const status = finished ? "finished" : row.day < today ? "abandoned" : "underWay";
  return { ...row, status, perMinute: rightAMinute(row.right, milliseconds) };
}

export interface Growth {
  results: Result[];
  aims: Aim[];
}

/** By student. The caller has checked access. */
export async function readGrowth(
  studentIds: string[],
  { today, timeZone }: { today: Day; timeZone: string },
): Promise<Map<string, Growth>> {
  const rows = await prepared<{ id: string; results: ResultRow[]; aims: Aim[] }>(
    "growth",
    `SELECT student.id, (${resultsSql("student.id")}) AS results, (${aimsSql("student.id", "$2")}) AS aims
    FROM unnest($1::uuid[]) AS student(id)`,
    [studentIds, timeZone],
  );
  return new Map(
    rows.map(({ id, results, aims }) => [id, { aims, results: results.map((row) => resultOf(row, today)) }]),
  );
}

export async function checkupsOfClass(classId: string): Promise<GivenCheckup[]> {
  const [row] = await prepared<{ given: GivenCheckup[] }>(
    "class_checkups",
    `SELECT (${checkupsSql(`"classId" = $1`)}) AS given`,
    [classId],
  );
  return row?.given ?? [];
}
