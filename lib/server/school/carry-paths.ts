import { assignmentColumns } from "../assignments/assignment-input";
import { pathFields } from "../assignments/path-input";
import type { Transaction } from "../platform/db";
import { studentsIn } from "../students/membership";
import { liftLastStages } from "../students/move-student";

/** Lets a new year's class go on with the path, if most of its children were on it in the classes that have ended. */
export async function carryPaths(tx: Transaction, made: { id: string; grade: number | null }): Promise<void> {
  const studentIds = (await studentsIn(tx, made.id)).map(({ id }) => id);
  const running = { minutes: { not: null }, closedAt: null, wholeClass: true };
  const onPath = await tx.enrollment.findMany({
    where: {
      ...{ studentId: { in: studentIds }, removed: false },
      class: { archivedAt: { not: null }, assignments: { some: running } },
    },
    select: {
      studentId: true,
      class: { select: { assignments: { where: running, select: { minutes: true } } } },
    },
    orderBy: { leftAt: "desc" },
  });
  if (2 * new Set(onPath.map(({ studentId }) => studentId)).size > studentIds.length) {
    const minutes = pathFields.minutes.parse(onPath[0]?.class.assignments[0]?.minutes);
    await tx.assignment.create({ data: { ...assignmentColumns({ path: true, minutes }), classId: made.id } });
  }
  await liftLastStages(tx, made, studentIds);
}
