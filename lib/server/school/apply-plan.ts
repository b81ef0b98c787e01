import { HIGHEST_GRADE, KINDERGARTEN } from "@/lib/path/child";
import type { SchoolPlan } from "@/lib/roster/school/plan";
import { issueLinks } from "../accounts/links";
import { newPictures } from "../accounts/pictures";
import { setArchived } from "../classes/archive-class";
import { unusedCodes } from "../classes/code";
import { changeRows, insertRows } from "../platform/database/many-rows";
import type { Transaction } from "../platform/db";
import { endEnrollments, openEnrollments, settleEnrollments } from "../students/enrollments";
import { lockRoster } from "../students/lock-roster";
import { carryPaths } from "./carry-paths";

export interface Invitation {
  name: string;
  email: string;
  path: string;
}

/** Null for a grade that Pipsum has no path for. */
function gradeNumber(grade: string | null): number | null {
  if (grade && ["K", "TK", "PK"].includes(grade)) return KINDERGARTEN;
  return Number(grade) >= 1 && Number(grade) <= HIGHEST_GRADE ? Math.floor(Number(grade)) : null;
}

async function changeClasses(
  tx: Transaction,
  plan: SchoolPlan,
  timeZone: string,
  now: Date,
): Promise<string[]> {
  const idsOf = (classes: { id: string }[]): string[] => classes.map(({ id }) => id);
  const closed = await setArchived(tx, idsOf(plan.closedClasses), true, now);
  const revived = await setArchived(tx, plan.revivedClasses, false, now);
  await changeRows(
    tx,
    "Class",
    plan.closedClasses.map(({ id, replaced }) => ({
      id,
      changes: replaced ? { sourceId: null } : { unlisted: true },
    })),
  );
  await changeRows(
    tx,
    "Class",
    plan.linkedClasses.map(({ id, ...changes }) => ({ id, changes })),
  );
  const codes = await unusedCodes(tx, plan.newClasses.length);
  await insertRows(
    tx,
    "Class",
    plan.newClasses.map((group, at) => ({
      ...group,
      grade: gradeNumber(group.grade),
      timeZone,
      code: codes[at]!,
    })),
  );
  await tx.classTeacher.deleteMany({
    where: { imported: true, classId: { in: plan.places.map(({ classId }) => classId) } },
  });
  await tx.classTeacher.createMany({
    data: plan.places.flatMap(({ classId, places }) => places.map((place) => ({ ...place, classId }))),
  });
  return [...closed, ...revived];
}

/**
 * Makes every change of the plan in `tx`. Returns the new teachers' invitations, which are shown only now.
 * On the embedded database play waits for the transaction, so each kind of change is one statement for the whole school.
 */
export async function applyPlan(
  tx: Transaction,
  plan: SchoolPlan,
  timeZone: string,
  now: Date,
): Promise<Invitation[]> {
  const made = new Map(plan.newClasses.map(({ id, grade }) => [id, gradeNumber(grade)]));
  const moving = [...plan.opened, ...plan.ended];
  await lockRoster(tx, ...new Set(moving.map(({ classId }) => classId).filter((id) => !made.has(id))));

  await tx.teacher.createMany({ data: plan.newTeachers.map((teacher) => ({ ...teacher, pending: true })) });
  const touched = await changeClasses(tx, plan, timeZone, now);
  await insertRows(
    tx,
    "Student",
    plan.newStudents.map((student) => ({
      ...student,
      pictures: newPictures(),
      readAloud: made.get(student.classId) === KINDERGARTEN ? "always" : "button",
    })),
  );
  await changeRows(tx, "Student", plan.changedStudents);
  await endEnrollments(tx, plan.ended, now);
  await openEnrollments(tx, plan.opened, now, true);
  await settleEnrollments(tx, [...new Set([...touched, ...moving.map(({ studentId }) => studentId)])]);

  const newcomers = new Set(plan.newStudents.map(({ id }) => id));
  const movedInto = new Set(
    plan.opened.filter(({ studentId }) => !newcomers.has(studentId)).map(({ classId }) => classId),
  );
  await carryPaths(
    tx,
    [...made].flatMap(([id, grade]) => (movedInto.has(id) ? { id, grade } : [])),
  );

  const paths = await issueLinks(
    plan.newTeachers.map(({ email }) => ({ kind: "invitation", email })),
    tx,
  );
  return plan.newTeachers.map(({ name, email }, at) => ({ name, email, path: paths[at]! }));
}
