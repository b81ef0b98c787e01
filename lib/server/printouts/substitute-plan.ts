import { dayOf, type Day } from "@/lib/calendar/days";
import type { CheckupKind } from "@/lib/path/checkups";
import { supportsOn, type Support } from "@/lib/reports/supports";
import type { Actor } from "../accounts/actor";
import { classroomAddress } from "../accounts/classroom-address";
import { openAssignments } from "../assignments/current-assignments";
import type { AssignmentWithStudents } from "../assignments/summary";
import { checkupDueFor } from "../checkups/due-checkup";
import { requireClass } from "../classes/access";
import { classPath } from "../path/teacher/class-path";
import { db } from "../platform/db";
import { studentsIn } from "../students/membership";
import { shortNames } from "../students/names";

export interface SubstitutePlan {
  today: Day;
  address: string;
  assignments: AssignmentWithStudents[];
  /** How many children have each checkup to take. */
  checkups: { kind: CheckupKind; children: number }[];
  /** Children who are stuck or guessing on the path. */
  toSitWith: string[];
  supports: { name: string; supports: Support[] }[];
}

export async function substitutePlan(
  actor: Actor,
  classId: string,
  now = new Date(),
): Promise<SubstitutePlan> {
  const today = dayOf(now, (await requireClass(actor, classId, "read")).timeZone);
  const students = await studentsIn(db(), classId);
  const names = shortNames(students);
  const due = (await Promise.all(students.map(({ id }) => checkupDueFor(id, now)))).flatMap(
    (each) => each?.kind ?? [],
  );
  const onPath = (await classPath(actor, classId, now))?.children ?? [];
  return {
    today,
    address: classroomAddress(),
    assignments: await openAssignments(classId, today),
    checkups: [...new Set(due)].map((kind) => ({
      kind,
      children: due.filter((each) => each === kind).length,
    })),
    toSitWith: onPath.filter(({ concern }) => concern).map(({ name }) => name),
    supports: students
      .map((student) => ({ name: names.get(student.id) ?? "", supports: supportsOn(student) }))
      .filter(({ supports }) => supports.length > 0),
  };
}
