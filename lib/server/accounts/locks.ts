import { requireStudentOf } from "../classes/access";
import { pool } from "../platform/db";
import { publishStudent } from "../students/enrollments";
import { membersSql } from "../students/membership";
import type { Actor } from "./actor";
import { forgetTries, IS_WAITING, studentKey } from "./throttle";

/** The ids of the class's students who must wait before they try their pictures again. */
export async function lockedStudents(classId: string): Promise<string[]> {
  const { rows } = await pool().query<{ id: string }>(
    `SELECT student.id FROM ${membersSql("$1")} JOIN "Throttle" throttle ON throttle.key = $2 || student.id
     WHERE ${IS_WAITING}`,
    [classId, studentKey("")],
  );
  return rows.map((row) => row.id);
}

export async function unlockStudent(actor: Actor, studentId: string): Promise<void> {
  const student = await requireStudentOf(actor, studentId, "write");
  await forgetTries(studentKey(student.id));
  await publishStudent(student.id);
}
