import { addDays } from "@/lib/calendar/days";
import { assignmentColumns } from "../assignments/assignment-input";
import { insertClass } from "../classes/create-class";
import { toDateColumn, today } from "../classes/days";
import type { Transaction } from "../platform/db";
import { openEnrollments } from "../students/enrollments";
import { SAMPLE_SUPPORT_GROUP } from "./sample-school";

/** A small group whose children are each in another class too, and a day off to come. */
export async function seedSupportGroup(tx: Transaction, teacherId: string): Promise<void> {
  const { name, grade, givenNames, work } = SAMPLE_SUPPORT_GROUP;
  const students = await tx.student.findMany({
    where: { givenName: { in: givenNames } },
    include: { class: true },
  });
  const { timeZone } = students[0]!.class;
  const { id: classId } = await insertClass(tx, teacherId, { name, grade, timeZone });
  await openEnrollments(
    tx,
    students.map(({ id }) => ({ classId, studentId: id })),
    new Date(),
  );
  await tx.assignment.create({ data: { ...assignmentColumns(work), classId } });
  const [enteredOn, day] = [0, 30].map((days) => toDateColumn(addDays(today(timeZone), days))) as [
    Date,
    Date,
  ];
  await tx.schoolDate.create({ data: { name: "Made-up training day", from: day, to: day, enteredOn } });
}
