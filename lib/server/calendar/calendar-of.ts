import type { SchoolDays } from "@/lib/calendar/days";
import { daysOffOf, type SchoolDate } from "@/lib/calendar/school-dates";
import type { Class } from "../generated/client";
import { batchedRead } from "../platform/database/batched-read";

export type Calendar = Pick<Class, "timeZone" | "archivedAt"> & SchoolDays & { now: Date };

/** SQL for the school's dates and those of one class, as a list. */
export const datesSql = (classId: string): string => `
  SELECT coalesce(json_agg(entry ORDER BY "from", "to", id), '[]') FROM "SchoolDate" entry
  WHERE entry."classId" IS NULL OR entry."classId" = ${classId}`;

export interface ListedDate extends SchoolDate {
  id: string;
  /** Null for the whole school. */
  classId: string | null;
  name: string;
}

const findDates = batchedRead<{ classId: string | null }, ListedDate[]>(
  "dates",
  { classId: "uuid" },
  datesSql('wanted."classId"'),
);

/** The school's, and with `classId` that class's own too. The caller has checked access. */
export async function datesOf(classId: string | null): Promise<ListedDate[]> {
  return (await findDates({ classId })) ?? [];
}

export async function calendarOf(
  { id, timeZone, schoolDays, archivedAt }: Pick<Class, "id" | "timeZone" | "schoolDays" | "archivedAt">,
  now = new Date(),
): Promise<Calendar> {
  return { timeZone, schoolDays, archivedAt, now, daysOff: daysOffOf(await datesOf(id)) };
}
