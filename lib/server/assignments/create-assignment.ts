import type { Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { lockClass } from "../classes/lock";
import { db, type Transaction } from "../platform/db";
import { conflict } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { assignmentColumns, checkedStudents, type AssignmentInput } from "./assignment-input";
import { applyGrade, currentPath } from "./path-input";
import { changePath } from "./update-assignment";

const MAX_ASSIGNMENTS = 500;

export async function insertAssignment(
  tx: Transaction,
  classId: string,
  input: AssignmentInput,
): Promise<{ id: string }> {
  const columns = assignmentColumns(input);
  if ((await tx.assignment.count({ where: { classId } })) >= MAX_ASSIGNMENTS) {
    throw conflict(`A class can have ${MAX_ASSIGNMENTS} assignments. Delete an old one first.`);
  }
  if (input.path) await applyGrade(tx, classId, input.grade, columns);
  const data = await checkedStudents(tx, classId, input.studentIds ?? []);
  return tx.assignment.create({
    data: { ...columns, classId, students: { createMany: { data } } },
    select: { id: true },
  });
}

/** For a class that is already on the path, asking for the path changes the settings that are given. */
export async function createAssignment(
  actor: Actor,
  classId: string,
  input: AssignmentInput,
): Promise<{ id: string }> {
  await requireClass(actor, classId, "write");
  const created = await db().$transaction(async (tx) => {
    await lockClass(tx, classId);
    const path = input.path ? await currentPath(tx, classId) : null;
    if (!path) return insertAssignment(tx, classId, input);
    await changePath(tx, path, input, new Date());
    return { id: path.id };
  });
  await publish(`class:${classId}`);
  return created;
}
