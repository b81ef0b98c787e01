import { chunk } from "es-toolkit";
import { dayOf } from "@/lib/calendar/days";
import { giveWay } from "@/lib/pacing/give-way";
import { prepared } from "../platform/database/prepared";
import { db } from "../platform/db";
import { afterMoves } from "../play/moves-first";
import { enrollmentsIn } from "../students/membership";
import { tendGardens } from "./tend-garden";

const CHILDREN_A_SLICE = 10;

const DAYS_SQL = `
  SELECT sum((SELECT count(*) FROM "Present" WHERE "studentId" = stay.id AND day BETWEEN stay.first AND stay.last))::int AS days
  FROM json_to_recordset($1) AS stay(id uuid, first date, last date)`;

/** The days that a class's children have finished in it. A leaver's days stay in the count. The caller has checked access. */
export async function daysFinishedIn(classId: string, timeZone: string, now = new Date()): Promise<number> {
  const students = await enrollmentsIn(db(), classId);
  const ids = students.map(({ id }) => id);
  for (const few of chunk(ids, CHILDREN_A_SLICE)) {
    await giveWay();
    await tendGardens(few, now);
  }
  const stays = students.map(({ id, joinedAt, leftAt }) => ({
    id,
    first: dayOf(joinedAt, timeZone),
    last: dayOf(leftAt ?? now, timeZone),
  }));
  const [total] = await afterMoves(() =>
    prepared<{ days: number }>("days_finished", DAYS_SQL, [JSON.stringify(stays)]),
  );
  return total?.days ?? 0;
}
