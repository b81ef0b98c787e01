import type { Day } from "@/lib/calendar/days";
import { db } from "../platform/db";
import { isGivenTo } from "./open-assignments";
import { summaryOf, type AssignmentWithStudents } from "./summary";

/**
 * A class's assignments that are open on `day` or start later, oldest first. With `studentId`, only that child's.
 * The caller has checked access.
 */
export async function currentAssignments(
  classId: string,
  day: Day,
  studentId?: string,
): Promise<AssignmentWithStudents[]> {
  const rows = await db().assignment.findMany({
    // Only to read fewer rows: `statusOn` decides what is closed.
    where: { classId, closedAt: null },
    include: { students: { where: { studentId } } },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return rows
    .map((row) => ({ ...summaryOf(row, day), students: row.students }))
    .filter((each) => each.status !== "closed" && (!studentId || isGivenTo(each, studentId)));
}

export async function openAssignments(
  classId: string,
  day: Day,
  studentId?: string,
): Promise<AssignmentWithStudents[]> {
  return (await currentAssignments(classId, day, studentId)).filter(({ status }) => status === "open");
}
