import { createHash } from "node:crypto";
import { z } from "zod";
import { dayOf, type Day } from "@/lib/calendar/days";
import type { Actor } from "../accounts/actor";
import { toDateColumn } from "../classes/days";
import { lockClass } from "../classes/lock";
import { db, type Transaction } from "../platform/db";
import type { Assignment, AssignmentStudent, Prisma } from "../generated/client";
import { conflict, invalid, missing, Refusal } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { studentsIn } from "../students/membership";
import { requireAssignment } from "./access";
import {
  assignmentColumns,
  assignmentSchema,
  checkedStudents,
  type AssignmentInput,
  type Columns,
} from "./assignment-input";
import { closuresWith, runOf } from "./counted-days";
import { chosenIds, statusOn } from "./open-assignments";
import { applyGrade, refuseSecondPath } from "./path-input";
import { summaryOf, type AssignmentSummary } from "./summary";

type Stored = Assignment & { students: AssignmentStudent[]; class: { timeZone: string } };

async function lockAssignment(tx: Transaction, classId: string, id: string): Promise<Stored> {
  await lockClass(tx, classId);
  const include = { students: true, class: { select: { timeZone: true } } };
  const stored = await tx.assignment.findUnique({ where: { id }, include });
  if (!stored) throw missing("assignment");
  return stored;
}

/** New dates must not create missed days in the past, so past time that they add is stored as a closure. */
function closuresAfter(stored: Stored, changes: Partial<Assignment>, now: Date): Prisma.InputJsonArray {
  const { timeZone } = stored.class;
  const today = dayOf(now, timeZone);
  const before = runOf(summaryOf(stored, today), timeZone);
  const after = runOf(summaryOf({ ...stored, ...changes }, today), timeZone);
  const becomesDaily = stored.games !== null && changes.games === null;
  const gained = [
    { from: after.from, to: becomesDaily ? Infinity : before.from },
    { from: before.to, to: after.to },
  ];
  return closuresWith(stored, gained, now);
}

/** Every day is marked against the one daily amount, so changing it, or the kind, would rewrite past marks. */
async function checkPastMarksStay(tx: Transaction, assignmentId: string, today: Day): Promise<void> {
  if (await tx.dailyTotal.findFirst({ where: { assignmentId, day: { lt: toDateColumn(today) } } })) {
    throw conflict(
      "Students worked on this before today, so changing the daily amount, or between games and daily questions, would change their past marks. Close it, then copy it and change the copy.",
    );
  }
}

/** Sets who has the assignment, and since when. A removed child is not on the form, so keeps it in case they return. */
async function giveTo(
  tx: Transaction,
  stored: Stored,
  studentIds: string[] | null,
  now: Date,
): Promise<void> {
  const { id: assignmentId, classId, wholeClass } = stored;
  if (wholeClass && !studentIds) return;
  const members = (await studentsIn(tx, classId)).map(({ id }) => id);
  const given = studentIds
    ? await checkedStudents(tx, classId, studentIds)
    : members.map((studentId) => ({ studentId }));
  if (studentIds) {
    await tx.assignmentStudent.deleteMany({
      where: { assignmentId, studentId: { notIn: studentIds, in: wholeClass ? undefined : members } },
    });
  }
  await tx.assignmentStudent.createMany({
    data: given.map(({ studentId }) => ({ assignmentId, studentId, addedAt: wholeClass ? null : now })),
    skipDuplicates: true,
  });
}

/** A hash of the edit form's fields, to detect that a colleague has changed one since the form was opened. */
export function basisOf(assignment: AssignmentSummary & { studentIds: string[] | null }): string {
  const { title, game, rules, seating, dice, games, questionsPerDay, startsOn, dueOn } = assignment;
  const shown = [title, game, rules, seating, dice, games, questionsPerDay, startsOn, dueOn];
  const { minutes, firstStage, lastStage } = assignment;
  if (minutes !== null) shown.push(minutes, firstStage, lastStage);
  return createHash("sha256")
    .update(JSON.stringify([shown, assignment.studentIds?.toSorted()]))
    .digest("base64url");
}

export const assignmentChangesSchema = assignmentSchema.extend({
  /** `basisOf` the assignment when the form was opened. With it, a colleague's later change is not overwritten. */
  basis: z.string().max(100).optional(),
});

/** Replaces the whole assignment. A table keeps the rules it began with, so games in progress go on as they were. */
export async function updateAssignment(
  actor: Actor,
  assignmentId: string,
  { basis, ...input }: z.infer<typeof assignmentChangesSchema>,
  now = new Date(),
): Promise<void> {
  const { classId } = await requireAssignment(actor, assignmentId, "write");
  const columns = assignmentColumns(input);
  await db().$transaction(async (tx) => {
    const stored = await lockAssignment(tx, classId, assignmentId);
    const today = dayOf(now, stored.class.timeZone);
    if (basis && basis !== basisOf({ ...summaryOf(stored, today), studentIds: chosenIds(stored) })) {
      const message =
        "Not saved: someone changed this assignment after you opened it. Reload the page to see their change, then make yours again.";
      throw new Refusal(409, "changedMeanwhile", message);
    }
    if ((stored.minutes === null) !== (columns.minutes === null)) {
      throw invalid("The path cannot become a game, nor a game the path. Make a new assignment.");
    }
    if (input.path) await applyGrade(tx, classId, input.grade, columns);
    if (stored.questionsPerDay !== columns.questionsPerDay) await checkPastMarksStay(tx, assignmentId, today);
    await giveTo(tx, stored, input.studentIds ?? null, now);
    const data = { ...columns, closures: closuresAfter(stored, columns, now) };
    await tx.assignment.update({ where: { id: assignmentId }, data });
  });
  await publish(`class:${classId}`);
}

/** Changes only the settings that are given. */
export async function changePath(
  tx: Transaction,
  path: Assignment,
  input: AssignmentInput,
  now: Date,
): Promise<void> {
  const stored = await lockAssignment(tx, path.classId, path.id);
  const columns = assignmentColumns(input);
  const settings = ["title", "minutes", "firstStage", "lastStage", "startsOn"] as const;
  const changes: Partial<Columns> = Object.fromEntries(
    settings.filter((name) => input[name] !== undefined).map((name) => [name, columns[name]]),
  );
  await applyGrade(tx, path.classId, input.grade, { ...stored, ...changes });
  if (input.studentIds !== undefined) {
    await giveTo(tx, stored, input.studentIds, now);
    changes.wholeClass = columns.wholeClass;
  }
  const data = { ...changes, closures: closuresAfter(stored, changes, now) };
  await tx.assignment.update({ where: { id: path.id }, data });
}

export const closingSchema = z.object({ closed: z.boolean() });

/** Reopening daily questions drops a last day that has passed, which would keep them closed. */
export async function closeAssignment(
  actor: Actor,
  assignmentId: string,
  closed: boolean,
  now = new Date(),
): Promise<void> {
  const { classId } = await requireAssignment(actor, assignmentId, "write");
  await db().$transaction(async (tx) => {
    const stored = await lockAssignment(tx, classId, assignmentId);
    if (!closed && stored.closedAt && stored.minutes !== null) await refuseSecondPath(tx, classId);
    const ranOut = statusOn(dayOf(now, stored.class.timeZone), { ...stored, closedAt: null }) === "closed";
    const changes = closed
      ? { closedAt: stored.closedAt ?? now }
      : { closedAt: null, dueOn: ranOut ? null : stored.dueOn };
    const data = { ...changes, closures: closuresAfter(stored, changes, now) };
    await tx.assignment.update({ where: { id: assignmentId }, data });
  });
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
