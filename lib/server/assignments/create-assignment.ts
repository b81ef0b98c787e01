import type { Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { db, type Transaction } from "../platform/db";
import { conflict } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { assignmentColumns, checkedStudents, type AssignmentInput } from "./assignment-input";

const MAX_ASSIGNMENTS = 500;

async function insertAssignment(
  tx: Transaction,
  classId: string,
  input: AssignmentInput,
): Promise<{ id: string }> {
  const columns = assignmentColumns(input);
  if ((await tx.assignment.count({ where: { classId } })) >= MAX_ASSIGNMENTS) {
    throw conflict(`A class can have ${MAX_ASSIGNMENTS} assignments. Delete an old one first.`);
  }
  const data = await checkedStudents(tx, classId, input.studentIds ?? []);
  return tx.assignment.create({
    data: { ...columns, classId, students: { createMany: { data } } },
    select: { id: true },
  });
}

export async function createAssignment(
  actor: Actor,
  classId: string,
  input: AssignmentInput,
): Promise<{ id: string }> {
  await requireClass(actor, classId, "write");
  const created = await db().$transaction((tx) => insertAssignment(tx, classId, input));
  await publish(`class:${classId}`);
  return created;
}
