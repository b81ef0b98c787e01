import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { refuseIfShared, requireStudentOf, type AuthorizedStudent } from "../classes/access";
import { idSchema } from "../classes/fields";
import { db, type Transaction } from "../platform/db";
import type { Student } from "../generated/client";
import { conflict, invalid } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { applyRules, releaseSeats } from "../play/manage-table";
import { eraseStudents, ERASE_TIMEOUT } from "../privacy/erase";
import { record } from "../privacy/record";
import { checkRoom } from "./add-students";
import { endEnrollments, openEnrollments, publishStudent, settleEnrollments, type Pair } from "./enrollments";
import { lockRoster } from "./lock-roster";
import { recordsOf } from "./membership";
import { mergeRows, spareSeats } from "./merge-rows";
import { mergedProfile, type MergedProfile } from "./merged-profile";

export const mergeSchema = z.object({
  otherId: idSchema,
  /** Keeps the child in the other record's class too. Without it they leave that class, unless an import lists them in it. */
  bothClasses: z.boolean().optional(),
});

type Records = [kept: AuthorizedStudent, other: AuthorizedStudent];

/** Both records, which may be in two of the teacher's classes. */
export async function requireRecords(actor: Actor, keptId: string, otherId: string): Promise<Records> {
  const kept = await requireStudentOf(actor, keptId, "write");
  const other = await requireStudentOf(actor, otherId, "write");
  if (kept.id === other.id) throw invalid("Choose two different records.");
  for (const student of [kept, other]) refuseIfShared(student, "merge their record");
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
  return mergedProfile(kept, other, classmates);
}

const classIdsOf = (student: AuthorizedStudent): string[] =>
  [student.class, ...student.otherClasses].map(({ id }) => id);

/** Takes the classes' locks, and reads both records as they are under them. */
async function lockRecords(tx: Transaction, seen: Records): Promise<[Student, Student]> {
  await lockRoster(tx, ...seen.flatMap(classIdsOf));
  const [kept, other] = [
    await tx.student.findUnique({ where: { id: seen[0].id, classId: seen[0].classId } }),
    await tx.student.findUnique({ where: { id: seen[1].id, classId: seen[1].classId } }),
  ];
  if (!kept || !other) throw conflict("One of these records has just been moved, merged or deleted.");
  if (comesBack(seen)) await checkRoom(tx, kept.classId, 1);
  return [kept, other];
}

/** A removed record that is merged with a child of another class brings that child into its class. */
function comesBack([kept, other]: Records): boolean {
  return kept.leftAt !== null && other.leftAt === null && !classIdsOf(other).includes(kept.class.id);
}

/** No game may be left waiting for a seat that nobody can play after the merge. */
async function freeSeats([kept, other]: Records, leaving: Pair[]): Promise<void> {
  await releaseSeats(leaving);
  const spare = await spareSeats(db(), { keptId: kept.id, otherId: other.id });
  for (const { tableId, position } of await db().seat.findMany({ where: { OR: spare, open: true } }))
    await applyRules(tableId, { type: "handToBot", seat: position });
}

/** Makes one child of two records. All the other record's work goes to the kept one, and the other is deleted. */
export async function mergeStudents(
  actor: Actor,
  keptId: string,
  otherId: string,
  bothClasses = false,
): Promise<void> {
  const seen = await requireRecords(actor, keptId, otherId);
  const leaves =
    !bothClasses && !seen[1].imported && !seen[1].leftAt && !classIdsOf(seen[0]).includes(seen[1].class.id);
  const leaving = leaves ? [{ studentId: otherId, classId: seen[1].class.id }] : [];
  // The checks run once before any seat is given up, so that a refused merge leaves the child's games alone.
  await db().$transaction((tx) => lockRecords(tx, seen));
  await freeSeats(seen, leaving);
  await db().$transaction(async (tx) => {
    const [kept, other] = await lockRecords(tx, seen);
    // A move in progress may still name the other record. Raising the revision makes it read its table again.
    await tx.$executeRaw`
      UPDATE "Table" SET revision = revision + 1
      WHERE revision > 0 AND id IN (SELECT "tableId" FROM "Seat" WHERE "studentId" = ${other.id}::uuid AND open)`;
    // Inserting a prompt takes a shared lock on its student, so this lock stops new answers from being lost with the
    // record.
    await tx.$executeRaw`SELECT FROM "Student" WHERE id = ANY(${[kept.id, other.id]}::uuid[]) ORDER BY id FOR UPDATE`;
    if (leaves) await tx.session.deleteMany({ where: { studentId: other.id } });
    await endEnrollments(tx, leaving, new Date());
    if (comesBack(seen))
      await openEnrollments(tx, [{ studentId: kept.id, classId: seen[0].class.id }], new Date());
    await tx.student.update({ where: { id: kept.id }, data: await profileAfterMerge(tx, kept, other) });
    await mergeRows(tx, { keptId: kept.id, otherId: other.id });
    await eraseStudents(tx, [other.id]);
    await settleEnrollments(tx, [kept.id]);
    await record(tx, actor, "merged", seen[0].class.name, kept.id);
  }, ERASE_TIMEOUT);
  await publishStudent(keptId);
  await publish(`student:${otherId}`);
}
