import { dayOf } from "@/lib/calendar/days";
import { db } from "../platform/db";
import { isDayOff } from "./counted-days";
import { openAssignments } from "./current-assignments";
import { loadProgress, type Progress } from "./progress";
import type { AssignmentSummary } from "./summary";

export interface StudentAssignment extends AssignmentSummary, Progress {
  /** Daily questions on a day without school: they can be played, but are not asked for. */
  dayOff: boolean;
}

/** The child's open assignments: what is still to do first, the soonest due ahead. The caller has checked access. */
export async function assignmentsOfStudent(
  studentId: string,
  now = new Date(),
): Promise<StudentAssignment[]> {
  const { class: ownClass, ...student } = await db().student.findUniqueOrThrow({
    where: { id: studentId },
    select: { id: true, createdAt: true, movedAt: true, absences: true, class: true },
  });
  const today = dayOf(now, ownClass.timeZone);
  const open = await openAssignments(ownClass.id, today, studentId);
  const progressIn = await loadProgress(open, [student], { ...ownClass, now });
  const due = ({ games, dueOn }: StudentAssignment): string => (games === null ? today : (dueOn ?? "9999"));
  return open
    .map((each) => ({ ...each, ...progressIn(each)(studentId), dayOff: isDayOff(each, today, ownClass) }))
    .sort(
      (a, b) =>
        Number(a.complete) - Number(b.complete) ||
        Number(a.dayOff) - Number(b.dayOff) ||
        due(a).localeCompare(due(b)),
    );
}
