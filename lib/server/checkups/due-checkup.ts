import { isSchoolDay, type Day } from "@/lib/calendar/days";
import { daysOffOf, type SchoolDate } from "@/lib/calendar/school-dates";
import type { CheckupKind } from "@/lib/path/checkups";
import type { Aim } from "@/lib/reports/aims";
import { dueCheckup, type GivenCheckup } from "@/lib/reports/occasions";
import type { Result } from "@/lib/reports/results";
import { datesSql } from "../calendar/calendar-of";
import { batchedRead } from "../platform/database/batched-read";
import { classesOfSql } from "../students/membership";
import { aimsSql, checkupsSql, resultOf, resultsSql, type ResultRow } from "./stored";

interface Row {
  today: Day;
  timeZone: string;
  schoolDays: number[];
  dates: SchoolDate[];
  checkups: GivenCheckup[];
  aims: Aim[];
  results: ResultRow[];
}

// The dates only keep the read small: `dueCheckup` decides what is open.
const MAY_BE_OPEN = `checkup."classId" IN (SELECT class.id FROM ${classesOfSql("student.id")})
  AND "stoppedAt" IS NULL AND today BETWEEN "opensOn" AND coalesce("closesOn", today)`;

const findCheckups = batchedRead<{ studentId: string; now: Date }, Row>(
  "due_checkup",
  { studentId: "uuid", now: "timestamptz" },
  `SELECT json_build_object('today', today, 'timeZone', "timeZone", 'schoolDays', "schoolDays",
    'dates', (${datesSql("home.id")}), 'checkups', (${checkupsSql(MAY_BE_OPEN)}),
    'aims', (${aimsSql("student.id", '"timeZone"')}), 'results', (${resultsSql("student.id")}))
  FROM "Student" student JOIN "Class" home ON home.id = student."classId",
    LATERAL (SELECT (wanted.now AT TIME ZONE "timeZone")::date AS today) local
  WHERE student.id = wanted."studentId"`,
);

export interface Due {
  kind: CheckupKind;
  today: Day;
  /** The child's results on that checkup so far. */
  results: Result[];
}

/** From any of the child's classes, on the days of their home class. The caller has checked access. */
export async function checkupDueFor(studentId: string, now: Date): Promise<Due | null> {
  const row = await findCheckups({ studentId, now });
  if (!row) return null;
  const { today, timeZone, aims, schoolDays } = row;
  const results = row.results.map((each) => resultOf(each, today));
  const checkups = row.checkups.filter(({ studentIds }) => studentIds?.includes(studentId) ?? true);
  const hasSchool = isSchoolDay(today, { schoolDays, daysOff: daysOffOf(row.dates) });
  const kind = dueCheckup({ checkups, aims, results }, { now: now.getTime(), timeZone }, hasSchool);
  return kind && { kind, today, results: results.filter((each) => each.kind === kind) };
}
