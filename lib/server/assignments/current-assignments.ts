import type { Day } from "@/lib/calendar/days";
import { db } from "../platform/db";
import { summariesOf, type AssignmentWithStudents } from "./summary";

/** A class's assignments that are open on `day` or start later, oldest first. The caller has checked access. */
export async function currentAssignments(classId: string, day: Day): Promise<AssignmentWithStudents[]> {
  const rows = await db().assignment.findMany({
    // Only to read fewer rows: `statusOn` decides what is closed.
    where: { classId, closedAt: null },
    include: { students: true },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return summariesOf(rows, day).filter(({ status }) => status !== "closed");
}

export async function openAssignments(classId: string, day: Day): Promise<AssignmentWithStudents[]> {
  return (await currentAssignments(classId, day)).filter(({ status }) => status === "open");
}
