import { z } from "zod";
import { rangeOfGrade } from "@/lib/path/child";
import type { Actor } from "../accounts/actor";
import { classCodeInput } from "../accounts/find-class";
import { currentPath } from "../assignments/path-input";
import { requireClass, requireStudentOf } from "../classes/access";
import { idSchema } from "../classes/fields";
import type { Class, Student } from "../generated/client";
import { db, type Transaction } from "../platform/db";
import { conflict, invalid } from "../platform/http/refusal";
import { releaseSeats } from "../play/manage-table";
import { checkRoom } from "./add-students";
import { endEnrollments, openEnrollments, publishStudent, settleEnrollments } from "./enrollments";
import { lockRoster } from "./lock-roster";
import { studentsIn } from "./membership";
import { checkIdIsFree } from "./school-id";

/** `fromClassId` is needed only for a child who is in several of the teacher's classes. */
export const moveSchema = z.object({ classId: idSchema, fromClassId: idSchema.optional() });

async function checkJoining(tx: Transaction, student: Student, target: Class): Promise<void> {
  if (target.archivedAt) throw conflict("That class is archived. Bring it back first.");
  if ((await studentsIn(tx, target.id, [student.id])).length > 0) return;
  await checkRoom(tx, target.id, 1);
  await checkIdIsFree(tx, { ...student, classId: target.id });
}

/** A last stage that was set in an old class must not stop these children short of what the new one offers. */
export async function liftLastStages(
  tx: Transaction,
  target: Pick<Class, "id" | "grade">,
  studentIds: string[],
): Promise<void> {
  const offered = (await currentPath(tx, target.id))?.lastStage ?? rangeOfGrade(target.grade).lastStage;
  await tx.pathPlace.updateMany({
    where: { studentId: { in: studentIds }, lastStage: { lt: offered } },
    data: { lastStage: null },
  });
}

/** The child keeps their pictures and their history. The old class keeps its figures. */
export async function moveStudent(
  actor: Actor,
  studentId: string,
  classId: string,
  fromClassId?: string,
): Promise<void> {
  const student = await requireStudentOf(actor, studentId, "write", fromClassId);
  const target = await requireClass(actor, classId, "write");
  const leaving = { studentId, classId: student.class.id };
  if (target.id === leaving.classId) return;
  const checkMove = async (tx: Transaction): Promise<void> => {
    await lockRoster(tx, leaving.classId, classId);
    await checkJoining(tx, student, target);
  };
  // The checks run once before any seat is given up, so that a refused move leaves the child's games alone.
  await db().$transaction(checkMove);
  await releaseSeats([leaving]);
  await db().$transaction(async (tx) => {
    await checkMove(tx);
    const now = new Date();
    await endEnrollments(tx, [leaving], student.class.archivedAt ?? now, student.removed);
    await openEnrollments(tx, [{ studentId, classId }], now);
    await settleEnrollments(tx, [studentId]);
    await liftLastStages(tx, target, [studentId]);
    await tx.session.deleteMany({ where: { studentId } });
  });
  await publishStudent(studentId);
}

export const enrollSchema = z.union(
  [z.object({ classId: idSchema }), classCodeInput],
  "Give a class’s id or its code.",
);

/** Adds the child to one more class: one of the teacher's own, or a colleague's by its code. */
export async function enrollAlso(
  actor: Actor,
  studentId: string,
  wanted: z.infer<typeof enrollSchema>,
): Promise<{ name: string }> {
  const student = await requireStudentOf(actor, studentId, "write");
  const target =
    "code" in wanted
      ? await db().class.findUnique({ where: wanted })
      : await requireClass(actor, wanted.classId, "write");
  if (!target) throw invalid("No class has that code.");
  await db().$transaction(async (tx) => {
    await lockRoster(tx, target.id);
    await checkJoining(tx, student, target);
    await openEnrollments(tx, [{ studentId, classId: target.id }], new Date());
    await settleEnrollments(tx, [studentId]);
  });
  await publishStudent(studentId);
  return { name: target.name };
}
