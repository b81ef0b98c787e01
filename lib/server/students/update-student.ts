import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { requireClass, requireStudentOf } from "../classes/access";
import { lineSchema, localeSchema } from "../classes/fields";
import { db } from "../db";
import { DiceStyle, ReadAloud } from "../generated/client";
import { publish } from "../live/topics";
import { nameFields } from "./add-students";

export const studentSettingsSchema = z
  .object({ locale: localeSchema.nullable(), diceStyle: z.enum(DiceStyle), readAloud: z.enum(ReadAloud) })
  .partial();

const optionalLine = (what: string, longest: number): z.ZodType<string | null | undefined> =>
  lineSchema(what, longest)
    .transform((text) => text || null)
    .nullish();

export const studentChangesSchema = studentSettingsSchema
  .extend({
    ...nameFields,
    nickname: optionalLine("A nickname", 40),
    externalId: optionalLine("The school's id", 100),
  })
  .partial();

export async function updateStudent(
  actor: Actor,
  studentId: string,
  changes: z.infer<typeof studentChangesSchema>,
): Promise<void> {
  const { classId } = await requireStudentOf(actor, studentId, "write");
  await db().student.updateMany({ where: { id: studentId }, data: changes });
  await publish(`class:${classId}`);
}

export async function updateAllStudents(
  actor: Actor,
  classId: string,
  settings: z.infer<typeof studentSettingsSchema>,
): Promise<void> {
  await requireClass(actor, classId, "write");
  await db().student.updateMany({ where: { classId, removedAt: null }, data: settings });
  await publish(`class:${classId}`);
}
