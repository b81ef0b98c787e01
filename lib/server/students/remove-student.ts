import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { requireStudentOf } from "../classes/access";
import { db } from "../platform/db";
import { publish } from "../platform/topics";
import { releaseSeats } from "../play/manage-table";
import { checkRoom } from "./add-students";
import { lockRoster } from "./lock-roster";
import { absencesUntil } from "./membership";

export const removalSchema = z.object({ removed: z.boolean() });

export async function removeStudent(actor: Actor, studentId: string): Promise<void> {
  const { classId } = await requireStudentOf(actor, studentId, "write");
  await releaseSeats(studentId);
  await db().$transaction(async (tx) => {
    await lockRoster(tx, classId);
    await tx.student.updateMany({
      where: { id: studentId, removedAt: null },
      data: { removedAt: new Date() },
    });
    await tx.session.deleteMany({ where: { studentId } });
  });
  await publish(`class:${classId}`);
}

export async function bringBackStudent(actor: Actor, studentId: string): Promise<void> {
  const student = await requireStudentOf(actor, studentId, "write");
  const { classId, removedAt } = student;
  if (!removedAt) return;
  await db().$transaction(async (tx) => {
    await checkRoom(tx, classId, 1);
    await tx.student.updateMany({
      where: { id: studentId, removedAt },
      data: { removedAt: null, nameNumber: null, absences: absencesUntil(student, new Date()) },
    });
  });
  await publish(`class:${classId}`);
}
