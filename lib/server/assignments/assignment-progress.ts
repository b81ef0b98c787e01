import { dayOf } from "@/lib/calendar/days";
import { db } from "../platform/db";
import { loadProgress, type Progress } from "./progress";
import { chosenIds, summaryOf, type AssignmentSummary } from "./summary";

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
  const { students, assignments, ...ownClass } = await db().class.findUniqueOrThrow({
    where: { id: classId },
    include: {
      students: {
        where: { removedAt: null },
        select: { id: true, createdAt: true, movedAt: true, absences: true },
        orderBy: [{ givenName: "asc" }, { familyName: "asc" }],
      },
      assignments: {
        where: only && { id: { in: only } },
        include: { students: true },
        orderBy: [{ createdAt: "asc" }, { id: "asc" }],
      },
    },
  });
  const today = dayOf(now, ownClass.timeZone);
  const listed = assignments.map((row) => ({ ...summaryOf(row, today), students: row.students }));
  const progressIn = await loadProgress(listed, students, { ...ownClass, now });
  return listed.map((assignment) => {
    const [progressOf, chosen] = [progressIn(assignment), chosenIds(assignment)];
    return {
      ...assignment,
      students: students
        .filter(({ id }) => !chosen || chosen.includes(id))
        .map(({ id }) => ({ studentId: id, ...progressOf(id) }))
        .filter(({ neverOffered }) => chosen || !neverOffered),
    };
  });
}
