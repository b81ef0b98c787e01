import { groupBy } from "es-toolkit";
import { HIGHEST_GRADE, KINDERGARTEN } from "@/lib/path/child";
import type { Known, KnownClass } from "@/lib/roster/school/known";
import type { SchoolPlan } from "@/lib/roster/school/plan";
import { issueLinks } from "../accounts/links";
import { newPictures } from "../accounts/pictures";
import { setArchived } from "../classes/archive-class";
import { unusedCodes } from "../classes/code";
import { lockClass } from "../classes/lock";
import { changeRows, insertRows } from "../platform/database/many-rows";
import type { Transaction } from "../platform/db";
import { endEnrollments, openEnrollments, settleEnrollments } from "../students/enrollments";
import { lockRoster } from "../students/lock-roster";
import { numberedNames } from "../students/names";
import { carryPaths, type MadeClass } from "./carry-paths";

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
  await insertRows(
    tx,
    "ClassTeacher",
    plan.places.flatMap(({ classId, places }) => places.map((place) => ({ ...place, classId }))),
  );
  return [...closed, ...revived];
}

/** The classes whose numbers `lockRoster` must store. One that has no namesakes, and gains no name, has none to lose. */
export function classesToNumber(plan: SchoolPlan, { classes, students }: Known): string[] {
  const [joined, left] = [plan.opened, plan.ended].map(
    (pairs) => new Set(pairs.map(({ classId }) => classId)),
  );
  const renamed = new Set(
    plan.changedStudents
      .filter(({ changes }) => ["givenName", "familyName", "nickname"].some((field) => field in changes))
      .map(({ id }) => id),
  );
  const gainsName = ({ id, enrollments }: KnownClass): boolean =>
    joined!.has(id) || enrollments.some(({ studentId, present }) => present && renamed.has(studentId));
  const hasNamesakes = ({ enrollments }: KnownClass): boolean => {
    const members = enrollments.flatMap(
      ({ studentId, present }) => (present && students.get(studentId)) || [],
    );
    const names = numberedNames(members.map((member) => ({ ...member, nameNumber: null })));
    return [...names.values()].some(({ hasNamesake }) => hasNamesake);
  };
  return classes
    .filter((group) => gainsName(group) || (left!.has(group.id) && hasNamesakes(group)))
    .map(({ id }) => id);
}

/** The new classes that get any child whom Pipsum knew before. */
function classesMovedInto({ newClasses, newStudents, opened }: SchoolPlan): MadeClass[] {
  const newcomers = new Set(newStudents.map(({ id }) => id));
  const joining = groupBy(opened, ({ classId }) => classId);
  return newClasses
    .map(({ id, grade }) => ({
      id,
      grade: gradeNumber(grade),
      studentIds: (joining[id] ?? []).map(({ studentId }) => studentId),
    }))
    .filter(({ studentIds }) => studentIds.some((id) => !newcomers.has(id)));
}

/**
 * Makes every change of the plan in `tx`. Returns the new teachers' invitations, which are shown only now.
 * On the embedded database play waits for the transaction, so each kind of change is one statement for the whole school.
 */
export async function applyPlan(
  tx: Transaction,
  { plan, toNumber }: { plan: SchoolPlan; toNumber: string[] },
  timeZone: string,
  now: Date,
): Promise<Invitation[]> {
  const made = new Map(plan.newClasses.map(({ id, grade }) => [id, gradeNumber(grade)]));
  const moving = [...plan.opened, ...plan.ended];
  await lockClass(tx, ...new Set([...moving.map(({ classId }) => classId), ...toNumber]));
  await lockRoster(tx, ...toNumber);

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

  await carryPaths(tx, classesMovedInto(plan));

  const paths = await issueLinks(
    plan.newTeachers.map(({ email }) => ({ kind: "invitation", email })),
    tx,
  );
  return plan.newTeachers.map(({ name, email }, at) => ({ name, email, path: paths[at]! }));
}
