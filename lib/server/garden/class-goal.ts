import { db } from "../platform/db";
import { enrollmentsIn } from "../students/membership";
import { dayOf } from "@/lib/calendar/days";
import { toDateColumn } from "../classes/days";
import { tendGardens } from "./tend-garden";

/** The days that a class's children have finished in it. A leaver's days stay in the count. The caller has checked access. */
export async function daysFinishedIn(classId: string, timeZone: string, now = new Date()): Promise<number> {
  const students = await enrollmentsIn(db(), classId);
  await tendGardens(
    students.map(({ id }) => id),
    now,
  );
  const sinceJoining = students.map((student) => ({
    studentId: student.id,
    day: {
      gte: toDateColumn(dayOf(student.joinedAt, timeZone)),
      lte: toDateColumn(dayOf(student.leftAt ?? now, timeZone)),
    },
  }));
  return db().present.count({ where: { OR: sinceJoining } });
}
