import { dayOf } from "../classes/days";
import { db } from "../db";
import { loadProgress, type Progress } from "./progress";
import { summaryOf, type AssignmentSummary } from "./summary";

export interface AssignmentProgress extends AssignmentSummary {
  /** The students it is for, by first name. */
  students: (Progress & { studentId: string })[];
}

/** Every assignment of a class, oldest first. The caller has checked access. */
export async function assignmentProgress(classId: string, now = new Date()): Promise<AssignmentProgress[]> {
  const { timeZone, schoolDays, students, assignments } = await db().class.findUniqueOrThrow({
    where: { id: classId },
    include: {
      students: {
        where: { removedAt: null },
        select: { id: true, createdAt: true },
        orderBy: [{ givenName: "asc" }, { familyName: "asc" }],
      },
      assignments: { include: { students: true }, orderBy: [{ createdAt: "asc" }, { id: "asc" }] },
    },
  });
  const today = dayOf(now, timeZone);
  const listed = assignments.map(({ students: chosen, ...assignment }) => ({
    summary: summaryOf(assignment, today),
    chosen: new Set(chosen.map(({ studentId }) => studentId)),
  }));
  const progressOf = await loadProgress(
    listed.map(({ summary }) => summary),
    students,
    { timeZone, schoolDays, today },
  );
  return listed.map(({ summary, chosen }) => ({
    ...summary,
    students: students
      .filter(({ id, createdAt }) =>
        summary.wholeClass ? createdAt <= (summary.closedAt ?? createdAt) : chosen.has(id),
      )
      .map(({ id }) => ({ studentId: id, ...progressOf(summary, id) })),
  }));
}
