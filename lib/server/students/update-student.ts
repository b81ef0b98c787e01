import { z } from "zod";
import { MAX_NICKNAME_LENGTH } from "@/lib/roster/types";
import type { Actor } from "../accounts/actor";
import { requireClass, requireStudentOf } from "../classes/access";
import { lineSchema, localeSchema } from "../classes/fields";
import { db, type Transaction } from "../platform/db";
import { DiceStyle, ReadAloud, type Student } from "../generated/client";
import { missing } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { nameFields } from "./add-students";
import { publishStudent } from "./enrollments";
import { lockRoster } from "./lock-roster";
import { studentsIn } from "./membership";
import type { Named } from "./names";
import { checkIdIsFree } from "./school-id";

export const studentSettingsSchema = z
  .object({
    locale: localeSchema.nullable(),
    diceStyle: z.enum(DiceStyle),
    readAloud: z.enum(ReadAloud),
    calm: z.boolean(),
    keepPips: z.boolean(),
    quickOff: z.boolean(),
    shortDays: z.boolean(),
    largeTargets: z.boolean(),
    switches: z.boolean(),
  })
  .partial();

const optionalLine = (
  what: string,
  longest: number,
): z.ZodType<string | null | undefined, string | null | undefined> =>
  lineSchema(what, longest)
    .transform((text) => text || null)
    .nullish();

export const studentChangesSchema = studentSettingsSchema
  .extend({
    ...nameFields,
    nickname: optionalLine("A nickname", MAX_NICKNAME_LENGTH),
    externalId: optionalLine("The school's id", 100),
  })
  .partial();

/** A child who is renamed gives up their number, which a namesake of the new name may hold. */
export async function changeStudent(
  tx: Transaction,
  saved: Omit<Named, "nameNumber">,
  changes: Partial<Student>,
): Promise<void> {
  const renamed = (["givenName", "familyName", "nickname"] as const).some(
    (field) => changes[field] !== undefined && changes[field] !== saved[field],
  );
  await tx.student.update({ where: { id: saved.id }, data: changes });
  if (renamed) await tx.enrollment.updateMany({ where: { studentId: saved.id }, data: { nameNumber: null } });
}

export async function updateStudent(
  actor: Actor,
  studentId: string,
  changes: z.infer<typeof studentChangesSchema>,
): Promise<void> {
  const student = await requireStudentOf(actor, studentId, "write");
  const classIds = [student.class, ...student.otherClasses].map(({ id }) => id);
  await db().$transaction(async (tx) => {
    await lockRoster(tx, ...classIds);
    const saved = await tx.student.findUnique({ where: { id: studentId } });
    if (!saved) throw missing("student");
    // Only a new ID is checked, so that two students who already share one can still be edited.
    if (changes.externalId && changes.externalId !== saved.externalId) {
      for (const classId of classIds)
        await checkIdIsFree(tx, { ...saved, classId, externalId: changes.externalId });
    }
    await changeStudent(tx, saved, changes);
  });
  await publishStudent(studentId);
}

export async function updateAllStudents(
  actor: Actor,
  classId: string,
  settings: z.infer<typeof studentSettingsSchema>,
): Promise<void> {
  await requireClass(actor, classId, "write");
  const ids = (await studentsIn(db(), classId)).map(({ id }) => id);
  await db().student.updateMany({ where: { id: { in: ids } }, data: settings });
  await publish(`class:${classId}`);
}
