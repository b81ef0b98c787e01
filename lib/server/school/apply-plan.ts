import { HIGHEST_GRADE, KINDERGARTEN } from "@/lib/path/child";
import type { SchoolPlan } from "@/lib/roster/school/plan";
import { issueLink } from "../accounts/links";
import { newPictures } from "../accounts/pictures";
import { setArchived } from "../classes/archive-class";
import { unusedCode } from "../classes/code";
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
  const touched: string[] = [];
  for (const { id, replaced } of plan.closedClasses) {
    touched.push(...(await setArchived(tx, id, true, now)));
    await tx.class.update({ where: { id }, data: replaced ? { sourceId: null } : { unlisted: true } });
  }
  for (const id of plan.revivedClasses) touched.push(...(await setArchived(tx, id, false, now)));
  for (const { id, ...source } of plan.linkedClasses) await tx.class.update({ where: { id }, data: source });
  for (const group of plan.newClasses)
    await tx.class.create({
      data: { ...group, grade: gradeNumber(group.grade), timeZone, code: await unusedCode(tx) },
    });
  await tx.classTeacher.deleteMany({
    where: { imported: true, classId: { in: plan.places.map(({ classId }) => classId) } },
  });
  await tx.classTeacher.createMany({
    data: plan.places.flatMap(({ classId, places }) => places.map((place) => ({ ...place, classId }))),
  });
  return touched;
}

/** Makes every change of the plan in `tx`. Returns the new teachers' invitations, which are shown only now. */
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
  await tx.student.createMany({
    data: plan.newStudents.map((student) => ({
      ...student,
      pictures: newPictures(),
      readAloud: made.get(student.classId) === KINDERGARTEN ? "always" : "button",
    })),
  });
  for (const { id, changes } of plan.changedStudents)
    await tx.student.update({ where: { id }, data: changes });
  await endEnrollments(tx, plan.ended, now);
  await openEnrollments(tx, plan.opened, now, true);
  await settleEnrollments(tx, [...new Set([...touched, ...moving.map(({ studentId }) => studentId)])]);

  const newcomers = new Set(plan.newStudents.map(({ id }) => id));
  const movedInto = new Set(
    plan.opened.filter(({ studentId }) => !newcomers.has(studentId)).map(({ classId }) => classId),
  );
  for (const [id, grade] of made) if (movedInto.has(id)) await carryPaths(tx, { id, grade });

  const invitations: Invitation[] = [];
  for (const { name, email } of plan.newTeachers)
    invitations.push({ name, email, path: await issueLink({ kind: "invitation", email }, tx) });
  return invitations;
}
