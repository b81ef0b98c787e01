import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { today, toDateColumn } from "../classes/days";
import { lockClass } from "../classes/lock";
import { db, type Transaction } from "../db";
import { conflict } from "../http/refusal";
import { publish } from "../live/topics";
import { requireAssignment } from "./access";
import { assignmentColumns, checkedStudents, type AssignmentInput } from "./assignment-input";

/** Every day is marked against the one daily amount, so changing it, or the kind, would rewrite past marks. */
async function checkPastMarksStay(
  tx: Transaction,
  assignmentId: string,
  questionsPerDay: number | null,
): Promise<void> {
  const stored = await tx.assignment.findUnique({ where: { id: assignmentId }, include: { class: true } });
  if (!stored || stored.questionsPerDay === questionsPerDay) return;
  const day = { lt: toDateColumn(today(stored.class.timeZone)) };
  if (await tx.dailyTotal.findFirst({ where: { assignmentId, day } })) {
    throw conflict(
      "Students worked on this before today, so changing the daily amount, or between games and daily questions, would change their past marks. Close it, then copy it and change the copy.",
    );
  }
}

/** Replaces the whole assignment. A table keeps the rules it began with, so games in progress go on as they were. */
export async function updateAssignment(
  actor: Actor,
  assignmentId: string,
  input: AssignmentInput,
): Promise<void> {
  const { classId } = await requireAssignment(actor, assignmentId, "write");
  const columns = assignmentColumns(input);
  await db().$transaction(async (tx) => {
    await lockClass(tx, classId);
    await checkPastMarksStay(tx, assignmentId, columns.questionsPerDay);
    const chosen = await checkedStudents(tx, classId, input.studentIds ?? []);
    await tx.assignment.update({
      where: { id: assignmentId },
      data: { ...columns, students: { deleteMany: {}, createMany: { data: chosen } } },
    });
  });
  await publish(`class:${classId}`);
}

export const closingSchema = z.object({ closed: z.boolean() });

export async function closeAssignment(actor: Actor, assignmentId: string, closed: boolean): Promise<void> {
  const { classId, closedAt } = await requireAssignment(actor, assignmentId, "write");
  const data = { closedAt: closed ? (closedAt ?? new Date()) : null };
  await db().assignment.updateMany({ where: { id: assignmentId }, data });
  await publish(`class:${classId}`);
}

/** The children's answers stay, and still count in their accuracy. */
export async function deleteAssignment(actor: Actor, assignmentId: string): Promise<void> {
  const { classId } = await requireAssignment(actor, assignmentId, "write");
  await db().$transaction(async (tx) => {
    await tx.assignment.deleteMany({ where: { id: assignmentId } });
    await tx.seat.updateMany({ where: { assignmentId }, data: { assignmentId: null } });
  });
  await publish(`class:${classId}`);
}
