import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { requireClass, requireStudentOf } from "../classes/access";
import { idSchema } from "../classes/fields";
import { db } from "../db";
import { conflict } from "../http/refusal";
import { publish } from "../live/topics";
import { rebuildDailyTotals } from "../play/daily-totals";
import { releaseSeats } from "../play/manage-table";
import { checkRoom } from "./add-students";

export const moveSchema = z.object({ classId: idSchema });

/** The child keeps their pictures and their history, whose days now follow the new class's time zone. */
export async function moveStudent(actor: Actor, studentId: string, classId: string): Promise<void> {
  const student = await requireStudentOf(actor, studentId, "write");
  const target = await requireClass(actor, classId, "write");
  if (target.id === student.classId) return;
  if (target.archivedAt) throw conflict("That class is archived. Bring it back first.");
  // Also asked first, so that a refused move ends none of the child's games.
  await checkRoom(db(), classId, 1);
  await releaseSeats(studentId);
  await db().$transaction(async (tx) => {
    await checkRoom(tx, classId, 1);
    // A child who comes back has been in this class since their first table in it.
    const { _min: first } = await tx.table.aggregate({
      where: { classId, seats: { some: { studentId } } },
      _min: { createdAt: true },
    });
    await tx.student.update({
      where: { id: studentId },
      data: { classId, removedAt: null, movedAt: first.createdAt ?? new Date() },
    });
    await tx.session.deleteMany({ where: { studentId } });
    await rebuildDailyTotals(tx, [studentId]);
  });
  await publish(`class:${student.classId}`, `class:${classId}`);
}
