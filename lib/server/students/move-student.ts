import { z } from "zod";
import { rangeOfGrade } from "@/lib/path/child";
import type { Actor } from "../accounts/actor";
import { currentPath } from "../assignments/path-input";
import { requireClass, requireStudentOf } from "../classes/access";
import { idSchema } from "../classes/fields";
import { db, type Transaction } from "../platform/db";
import { conflict } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { rebuildSummaries } from "../play/rebuild-summaries";
import { releaseSeats } from "../play/manage-table";
import { checkRoom } from "./add-students";
import { lockRoster } from "./lock-roster";
import { absencesUntil } from "./membership";
import { checkIdIsFree } from "./school-id";

export const moveSchema = z.object({ classId: idSchema });

/** The child keeps their pictures and their history, whose days now follow the new class's time zone. */
export async function moveStudent(actor: Actor, studentId: string, classId: string): Promise<void> {
  const student = await requireStudentOf(actor, studentId, "write");
  const target = await requireClass(actor, classId, "write");
  if (target.id === student.classId) return;
  if (target.archivedAt) throw conflict("That class is archived. Bring it back first.");
  const checkMove = async (tx: Transaction): Promise<void> => {
    await lockRoster(tx, student.classId, classId);
    await checkRoom(tx, classId, 1);
    await checkIdIsFree(tx, { ...student, classId });
  };
  // The checks run once before any seat is given up, so that a refused move leaves the child's games alone.
  await db().$transaction(checkMove);
  await releaseSeats(studentId);
  await db().$transaction(async (tx) => {
    await checkMove(tx);
    // A child who returns to a class counts as having joined it when they first played in it.
    const { _min: first } = await tx.table.aggregate({
      where: { classId, seats: { some: { studentId } } },
      _min: { createdAt: true },
    });
    await tx.student.update({
      where: { id: studentId },
      data: {
        classId,
        removedAt: null,
        absences: absencesUntil(student, new Date()),
        movedAt: first.createdAt ?? new Date(),
        nameNumber: null,
        formerClassIds: [...student.formerClassIds.filter((id) => id !== classId), student.classId],
      },
    });
    // A last stage that was set in the old class must not stop the child short of what the new one offers.
    const offered = (await currentPath(tx, classId))?.lastStage ?? rangeOfGrade(target.grade).lastStage;
    await tx.pathPlace.updateMany({
      where: { studentId, lastStage: { lt: offered } },
      data: { lastStage: null },
    });
    await tx.session.deleteMany({ where: { studentId } });
    await rebuildSummaries(tx, [studentId]);
  });
  await publish(`class:${student.classId}`, `class:${classId}`);
}
