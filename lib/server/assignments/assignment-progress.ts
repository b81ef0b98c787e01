import { dayOf } from "@/lib/calendar/days";
import { db } from "../platform/db";
import { studentsIn } from "../students/membership";
import { isGivenTo } from "./open-assignments";
import { loadProgress, type Progress } from "./progress";
import { summaryOf, type AssignmentSummary } from "./summary";

export interface AssignmentProgress extends AssignmentSummary {
  /** The students it is for, by first name. */
  students: (Progress & { studentId: string })[];
}

/** Every assignment of a class, or `only` those named, oldest first. The caller has checked access. */
export async function assignmentProgress(
  classId: string,
  now = new Date(),
  only?: string[],
): Promise<AssignmentProgress[]> {
  const { assignments, ...ownClass } = await db().class.findUniqueOrThrow({
    where: { id: classId },
    include: {
      assignments: {
        where: only && { id: { in: only } },
        include: { students: true },
        orderBy: [{ createdAt: "asc" }, { id: "asc" }],
      },
    },
  });
  const students = await studentsIn(db(), classId);
  const today = dayOf(now, ownClass.timeZone);
  const listed = assignments.map((row) => ({ ...summaryOf(row, today), students: row.students }));
  const progressIn = await loadProgress(listed, students, { ...ownClass, now });
  return listed.map((assignment) => {
    const progressOf = progressIn(assignment);
    return {
      ...assignment,
      students: students
        .filter(({ id }) => isGivenTo(assignment, id))
        .map(({ id }) => ({ studentId: id, ...progressOf(id) }))
        .filter(({ neverOffered }) => !assignment.wholeClass || !neverOffered),
    };
  });
}
