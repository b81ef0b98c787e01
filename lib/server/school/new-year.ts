// A new year without a file: archives classes, makes new ones, and moves the children up.
import { z } from "zod";
import { MAX_CLASS_SIZE } from "@/lib/roster/types";
import type { Actor } from "../accounts/actor";
import { asAdmin, lockStaff } from "../accounts/staff";
import { setArchived } from "../classes/archive-class";
import { insertClass } from "../classes/create-class";
import { classFields, idSchema } from "../classes/fields";
import { db, type Transaction } from "../platform/db";
import { conflict, invalid, missing } from "../platform/http/refusal";
import { publish, type Topic } from "../platform/topics";
import { releaseSeats } from "../play/manage-table";
import { openEnrollments, settleEnrollments } from "../students/enrollments";
import { fullName } from "../students/names";
import { carryPaths } from "./carry-paths";

export const MAX_NEW_YEAR_BYTES = 2 * 1024 * 1024;
const MOST_CLASSES = 500;

export const newYearSchema = z.object({
  archive: z.array(idSchema).min(1, "Choose at least one class.").max(MOST_CLASSES),
  newClasses: z
    .array(
      z.object({
        name: classFields.name,
        grade: classFields.grade,
        teacherId: idSchema,
        /** The archived class whose settings it takes. */
        like: idSchema,
        studentIds: z.array(idSchema).max(MAX_CLASS_SIZE, `A class can have ${MAX_CLASS_SIZE} students.`),
      }),
    )
    .max(MOST_CLASSES),
});

type NewYear = z.infer<typeof newYearSchema>;

export interface EndingClass {
  id: string;
  name: string;
  grade: number | null;
  ownerId: string | null;
  /** Those for whom it is the home class, so that each child is listed once. */
  students: { id: string; name: string }[];
}

export async function endingClasses(actor: Actor): Promise<EndingClass[]> {
  asAdmin(actor);
  const classes = await db().class.findMany({
    where: { archivedAt: null },
    include: {
      teachers: { where: { role: "owner" }, take: 1 },
      enrollments: {
        where: { leftAt: null },
        include: { student: { select: { id: true, classId: true, givenName: true, familyName: true } } },
      },
    },
  });
  return classes
    .map(({ id, name, grade, teachers, enrollments }) => ({
      ...{ id, name, grade, ownerId: teachers[0]?.teacherId ?? null },
      students: enrollments
        .filter(({ student }) => student.classId === id)
        .map(({ student }) => ({ id: student.id, name: fullName(student) }))
        .sort((a, b) => a.name.localeCompare(b.name, "en")),
    }))
    .sort(
      (a, b) => (a.grade ?? 99) - (b.grade ?? 99) || a.name.localeCompare(b.name, "en", { numeric: true }),
    );
}

async function makeClass(
  tx: Transaction,
  { name, grade, teacherId, like, studentIds }: NewYear["newClasses"][number],
  now: Date,
): Promise<string> {
  if ((await tx.teacher.count({ where: { id: teacherId, removedAt: null } })) === 0) throw missing("teacher");
  const { timeZone, locale, schoolDays, sounds, school } = await tx.class.findUniqueOrThrow({
    where: { id: like },
  });
  const { id } = await insertClass(tx, teacherId, { name, grade, timeZone, locale, schoolDays, sounds });
  await tx.class.update({ where: { id }, data: { school } });
  const members = [...new Set(studentIds)];
  await openEnrollments(
    tx,
    members.map((studentId) => ({ classId: id, studentId })),
    now,
  );
  await carryPaths(tx, [{ id, grade, studentIds: members }]);
  return id;
}

/** All or nothing. A child who is put in no new class stays with the archived one, and is deleted with it. */
export async function startNewYear(
  actor: Actor,
  { archive, newClasses }: NewYear,
  now = new Date(),
): Promise<{ ids: string[] }> {
  asAdmin(actor);
  const ending = [...new Set(archive)].sort();
  const { ids, enrolled } = await db().$transaction(async (tx) => {
    await lockStaff(tx);
    if ((await tx.class.count({ where: { id: { in: ending }, archivedAt: null } })) < ending.length)
      throw conflict("One of these classes has been archived or deleted meanwhile. Reload the page.");
    const present = await tx.enrollment.findMany({ where: { classId: { in: ending }, leftAt: null } });
    const studentIds = new Set(present.map(({ studentId }) => studentId));
    if (
      newClasses.some(
        ({ like, studentIds: moving }) => !ending.includes(like) || moving.some((id) => !studentIds.has(id)),
      )
    )
      throw invalid("Only the children of the classes that are archived can be moved up. Reload the page.");
    await setArchived(tx, [...ending], true, now);
    const made = [];
    for (const group of newClasses) made.push(await makeClass(tx, group, now));
    await settleEnrollments(tx, [...studentIds]);
    return { ids: made, enrolled: present };
  });
  await releaseSeats(enrolled);
  await publish(...ending.map((id): Topic => `class:${id}`));
  return { ids };
}
