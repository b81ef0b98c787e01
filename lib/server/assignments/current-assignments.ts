import type { Day } from "@/lib/calendar/days";
import { db } from "../platform/db";
import { summaryOf, type AssignmentWithStudents } from "./summary";

/**
 * A class's assignments that are open on a day or start later, oldest first. With `studentId`, only that child's.
 * The caller has checked access.
 */
export async function currentAssignments(
  classId: string,
  day: Day,
  studentId?: string,
): Promise<AssignmentWithStudents[]> {
  const rows = await db().assignment.findMany({
    // `closedAt` only spares reading most of the closed ones.
    where: {
      classId,
      closedAt: null,
      ...(studentId && { OR: [{ wholeClass: true }, { students: { some: { studentId } } }] }),
    },
    include: { students: { where: { studentId } } },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return rows
    .map((row) => ({ ...summaryOf(row, day), students: row.students }))
    .filter(({ status }) => status !== "closed");
}
