import { addDays, dayOf, startOfDay } from "../classes/days";
import { db } from "../db";
import { joinedAt, loadProgress, type Progress } from "./progress";
import { summaryOf, type AssignmentSummary } from "./summary";

export interface AssignmentProgress extends AssignmentSummary {
  /** The students it is for, by first name. */
  students: (Progress & { studentId: string })[];
}

function endOf({ status, closedAt, dueOn }: AssignmentSummary, timeZone: string): Date | null {
  return closedAt ?? (status === "closed" && dueOn ? startOfDay(addDays(dueOn, 1), timeZone) : null);
}

/** Every assignment of a class, or `only` those named, oldest first. The caller has checked access. */
export async function assignmentProgress(
  classId: string,
  now = new Date(),
  only?: string[],
): Promise<AssignmentProgress[]> {
  const { timeZone, schoolDays, students, assignments } = await db().class.findUniqueOrThrow({
    where: { id: classId },
    include: {
      students: {
        where: { removedAt: null },
        select: { id: true, createdAt: true, movedAt: true },
        orderBy: [{ givenName: "asc" }, { familyName: "asc" }],
      },
      assignments: {
        where: only && { id: { in: only } },
        include: { students: true },
        orderBy: [{ createdAt: "asc" }, { id: "asc" }],
      },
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
  return listed.map(({ summary, chosen }) => {
    const over = endOf(summary, timeZone);
    return {
      ...summary,
      students: students.flatMap((student) => {
        const progress = progressOf(summary, student.id);
        const missedIt = over !== null && joinedAt(student) > over && progress.share === 0;
        return (summary.wholeClass ? !missedIt : chosen.has(student.id))
          ? [{ studentId: student.id, ...progress }]
          : [];
      }),
    };
  });
}
