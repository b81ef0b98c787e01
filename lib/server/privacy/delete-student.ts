import type { Actor } from "../accounts/actor";
import { requireStudentOf } from "../classes/access";
import { db } from "../platform/db";
import { publish } from "../platform/topics";
import { releaseSeats } from "../play/manage-table";
import { lockRoster } from "../students/lock-roster";
import { fullName } from "../students/names";
import { checkConfirmation } from "./confirmation";
import { eraseStudents, ERASE_TIMEOUT } from "./erase";

export async function deleteStudent(actor: Actor, studentId: string, typedName: string): Promise<void> {
  const student = await requireStudentOf(actor, studentId, "write");
  checkConfirmation(typedName, fullName(student));
  await releaseSeats(studentId);
  await db().$transaction(async (tx) => {
    // Without the lock, two partners deleted at once would each keep the game for the other, and it would be left
    // behind.
    await lockRoster(tx, student.classId);
    await eraseStudents(tx, [studentId]);
  }, ERASE_TIMEOUT);
  await publish(`class:${student.classId}`);
}
