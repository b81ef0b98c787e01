import { dayOf } from "@/lib/calendar/days";
import { calendarOf } from "../calendar/calendar-of";
import { db } from "../platform/db";
import { studentsEverIn } from "../students/membership";
import { isGivenTo } from "./open-assignments";
import { loadProgress, type Progress, type ProgressOptions } from "./progress";
import { summariesOf, type AssignmentSummary } from "./summary";

type StudentProgress = Progress & { studentId: string };

export interface AssignmentProgress extends AssignmentSummary {
  /** The students it is for, by first name. Those who have left the class are among them once it is over, or they had done it. */
  students: StudentProgress[];
  /** The others who have left. They are not waited for, but keep the marks that they had. */
  leavers: StudentProgress[];
}

/** Every assignment of a class, or `only` those named, oldest first. The caller has checked access. */
export async function assignmentProgress(
  classId: string,
  now = new Date(),
  only?: string[],
  options?: ProgressOptions,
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
  const students = await studentsEverIn(db(), classId);
  const today = dayOf(now, ownClass.timeZone);
  const listed = summariesOf(assignments, today);
  const progressIn = await loadProgress(listed, students, await calendarOf(ownClass, now), options);
  return listed.map((assignment) => {
    const progressOf = progressIn(assignment);
    const all = students
      .filter(({ id }) => isGivenTo(assignment, id))
      .map(({ id, leftAt }) => ({ studentId: id, left: leftAt !== null, ...progressOf(id) }))
      .filter(({ neverOffered, left }) => !(assignment.wholeClass || left) || !neverOffered);
    const isOver = assignment.status === "closed";
    const counts = ({ left, complete, late }: (typeof all)[number]): boolean =>
      !left || isOver || late || (complete && assignment.games !== null);
    return { ...assignment, students: all.filter(counts), leavers: all.filter((each) => !counts(each)) };
  });
}
