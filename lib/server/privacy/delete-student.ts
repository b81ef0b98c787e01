import type { Actor } from "../accounts/actor";
import { refuseIfShared, requireStudentOf } from "../classes/access";
import { db } from "../platform/db";
import { publish, type Topic } from "../platform/topics";
import { releaseSeats } from "../play/manage-table";
import { lockRoster } from "../students/lock-roster";
import { fullName } from "../students/names";
import { checkConfirmation } from "./confirmation";
import { eraseStudents, ERASE_TIMEOUT } from "./erase";
import { record } from "./record";

export async function deleteStudent(actor: Actor, studentId: string, typedName: string): Promise<void> {
  const student = await requireStudentOf(actor, studentId, "write");
  refuseIfShared(student, "delete them. Remove them from your class instead");
  const classIds = [student.class, ...student.otherClasses].map(({ id }) => id);
  checkConfirmation(typedName, fullName(student));
  await releaseSeats([{ studentId }]);
  await db().$transaction(async (tx) => {
    // Without the lock, two partners deleted at once would each keep the game for the other, and it would be left
    // behind.
    await lockRoster(tx, ...classIds);
    await eraseStudents(tx, [studentId]);
    await record(tx, actor, "deletedChild", student.class.name);
  }, ERASE_TIMEOUT);
  await publish(...classIds.map((id): Topic => `class:${id}`));
}
