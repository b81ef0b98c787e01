import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { requireStudentOf } from "../classes/access";
import { idSchema } from "../classes/fields";
import { db, type Transaction } from "../platform/db";
import type { Student } from "../generated/client";
import { conflict, invalid } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { handSeatToBot, releaseSeats } from "../play/manage-table";
import { eraseStudents, ERASE_TIMEOUT } from "../privacy/erase";
import { checkRoom } from "./add-students";
import { lockRoster } from "./lock-roster";
import { recordsOf } from "./membership";
import { mergeRows, spareSeats } from "./merge-rows";
import { mergedProfile, type MergedProfile } from "./merged-profile";

export const mergeSchema = z.object({ otherId: idSchema });

/** Both records, which may be in two of the teacher's classes. */
export async function requireRecords(
  actor: Actor,
  keptId: string,
  otherId: string,
): Promise<[Student, Student]> {
  const kept = await requireStudentOf(actor, keptId, "write");
  const other = await requireStudentOf(actor, otherId, "write");
  if (kept.id === other.id) throw invalid("Choose two different records.");
  return [kept, other];
}

export async function profileAfterMerge(
  tx: Transaction,
  kept: Student,
  other: Student,
): Promise<MergedProfile> {
  const classmates = (await recordsOf(tx, kept.classId)).filter(
    ({ id }) => id !== kept.id && id !== other.id,
  );
  return mergedProfile(kept, other, classmates, new Date());
}

/** Takes the classes' locks, and reads both records as they are under them. */
async function lockRecords(tx: Transaction, seen: [Student, Student]): Promise<[Student, Student]> {
  await lockRoster(tx, ...seen.map(({ classId }) => classId));
  const [kept, other] = [
    await tx.student.findUnique({ where: { id: seen[0].id, classId: seen[0].classId } }),
    await tx.student.findUnique({ where: { id: seen[1].id, classId: seen[1].classId } }),
  ];
  if (!kept || !other) throw conflict("One of these records has just been moved, merged or deleted.");
  if (kept.removedAt && !other.removedAt && kept.classId !== other.classId)
    await checkRoom(tx, kept.classId, 1);
  return [kept, other];
}

/** No game may be left waiting for a seat that nobody can play after the merge. */
async function freeSeats(actor: Actor, kept: Student, other: Student): Promise<void> {
  if (kept.classId !== other.classId) return releaseSeats(other.id);
  const spare = await spareSeats(db(), { keptId: kept.id, otherId: other.id });
  for (const { tableId, position } of await db().seat.findMany({
    where: { OR: spare, open: true, table: { classId: kept.classId } },
  })) {
    await handSeatToBot(actor, tableId, position);
  }
}

/** Makes one child of two records. All the other record's work goes to the kept one, and the other is deleted. */
export async function mergeStudents(actor: Actor, keptId: string, otherId: string): Promise<void> {
  const seen = await requireRecords(actor, keptId, otherId);
  // The checks run once before any seat is given up, so that a refused merge leaves the child's games alone.
  await freeSeats(actor, ...(await db().$transaction((tx) => lockRecords(tx, seen))));
  await db().$transaction(async (tx) => {
    const [kept, other] = await lockRecords(tx, seen);
    // A move in progress may still name the other record. Raising the revision makes it read its table again.
    await tx.$executeRaw`
      UPDATE "Table" SET revision = revision + 1
      WHERE revision > 0 AND id IN (SELECT "tableId" FROM "Seat" WHERE "studentId" = ${other.id}::uuid AND open)`;
    // Inserting a prompt takes a shared lock on its student, so this lock stops new answers from being lost with the
    // record.
    await tx.$executeRaw`SELECT FROM "Student" WHERE id = ANY(${[kept.id, other.id]}::uuid[]) ORDER BY id FOR UPDATE`;
    if (kept.classId !== other.classId) await tx.session.deleteMany({ where: { studentId: other.id } });
    await tx.student.update({ where: { id: kept.id }, data: await profileAfterMerge(tx, kept, other) });
    await mergeRows(tx, { keptId: kept.id, otherId: other.id });
    await eraseStudents(tx, [other.id]);
  }, ERASE_TIMEOUT);
  const [kept, other] = seen;
  await publish(
    `class:${kept.classId}`,
    `class:${other.classId}`,
    `student:${kept.id}`,
    `student:${other.id}`,
  );
}
