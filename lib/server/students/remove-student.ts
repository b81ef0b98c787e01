import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { requireClass, requireStudentOf } from "../classes/access";
import { idSchema } from "../classes/fields";
import { db } from "../platform/db";
import { checkedId } from "../platform/http/ids";
import { releaseSeats } from "../play/manage-table";
import { checkRoom } from "./add-students";
import { endEnrollments, openEnrollments, publishStudent, settleEnrollments } from "./enrollments";
import { lockRoster } from "./lock-roster";

/** `classId` is needed only for a child who is in several of the teacher's classes. */
export const removalSchema = z.object({ removed: z.boolean(), classId: idSchema.optional() });

/** From one class. The child goes on in any others. */
export async function removeStudent(actor: Actor, studentId: string, fromClassId?: string): Promise<void> {
  const { id: classId } = (await requireStudentOf(actor, studentId, "write", fromClassId)).class;
  await releaseSeats([{ studentId, classId }]);
  await db().$transaction(async (tx) => {
    await lockRoster(tx, classId);
    await endEnrollments(tx, [{ classId, studentId }], new Date(), true);
    await settleEnrollments(tx, [studentId]);
  });
  await publishStudent(studentId);
}

/** A class that removed a child can undo that, even if it no longer holds their record. */
async function classToRejoin(actor: Actor, studentId: string, classId?: string): Promise<string | null> {
  const removedFrom = await db().enrollment.findFirst({
    where: {
      studentId: checkedId(studentId, "student"),
      classId,
      removed: true,
      class: { teachers: { some: { teacherId: actor.id } } },
    },
    orderBy: { leftAt: "desc" },
  });
  if (removedFrom) return (await requireClass(actor, removedFrom.classId, "write")).id;
  const student = await requireStudentOf(actor, studentId, "write", classId);
  return student.leftAt && student.class.id;
}

export async function bringBackStudent(actor: Actor, studentId: string, toClassId?: string): Promise<void> {
  const classId = await classToRejoin(actor, studentId, toClassId);
  if (!classId) return;
  await db().$transaction(async (tx) => {
    await checkRoom(tx, classId, 1);
    await openEnrollments(tx, [{ classId, studentId }], new Date());
    await settleEnrollments(tx, [studentId]);
  });
  await publishStudent(studentId);
}
