import { dayOf, weekdayOf } from "../classes/days";
import { db } from "../db";
import { loadProgress, type Progress } from "./progress";
import { summaryOf, type AssignmentSummary } from "./summary";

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
    select: { id: true, createdAt: true, movedAt: true, class: true },
  });
  const today = dayOf(now, ownClass.timeZone);
  const rows = await db().assignment.findMany({
    where: {
      classId: ownClass.id,
      closedAt: null,
      OR: [{ wholeClass: true }, { students: { some: { studentId } } }],
    },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const open = rows.map((row) => summaryOf(row, today)).filter(({ status }) => status === "open");
  const progressOf = await loadProgress(open, [student], { ...ownClass, today });
  const isSchoolDay = ownClass.schoolDays.includes(weekdayOf(today));
  const due = ({ games, dueOn }: StudentAssignment): string => (games === null ? today : (dueOn ?? "9999"));
  return open
    .map((each) => ({ ...each, ...progressOf(each, studentId), dayOff: each.games === null && !isSchoolDay }))
    .sort(
      (a, b) =>
        Number(a.complete) - Number(b.complete) ||
        Number(a.dayOff) - Number(b.dayOff) ||
        due(a).localeCompare(due(b)),
    );
}
