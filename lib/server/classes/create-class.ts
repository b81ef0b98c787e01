import { z } from "zod";
import { asTeacher, type Actor } from "../accounts/actor";
import { db, type Transaction } from "../platform/db";
import { conflict, invalid } from "../platform/http/refusal";
import { unusedCode } from "./code";
import { classFields } from "./fields";

const MAX_CLASSES = 200;

export const newClassSchema = z
  .object(classFields)
  .partial({ locale: true, schoolDays: true, grade: true, sounds: true });
export type NewClass = z.infer<typeof newClassSchema>;

export interface CreatedClass {
  id: string;
  name: string;
  code: string;
}

/** Days are worked out in SQL too, and the database has its own list of zones. */
export async function checkTimeZone(timeZone: string): Promise<void> {
  const known = await db().$queryRaw<unknown[]>`SELECT 1 FROM pg_timezone_names WHERE name = ${timeZone}`;
  if (known.length === 0) throw invalid("The database does not know that time zone. Choose a nearby city.");
}

export async function insertClass(
  tx: Transaction,
  teacherId: string,
  input: NewClass,
): Promise<CreatedClass> {
  if ((await tx.classTeacher.count({ where: { teacherId, role: "owner" } })) >= MAX_CLASSES) {
    throw conflict(`A teacher can have ${MAX_CLASSES} classes. Delete an old one first.`);
  }
  return tx.class.create({
    data: { ...input, code: await unusedCode(tx), teachers: { create: { teacherId, role: "owner" } } },
    select: { id: true, name: true, code: true },
  });
}

export async function createClass(actor: Actor, input: NewClass): Promise<CreatedClass> {
  const teacher = asTeacher(actor);
  await checkTimeZone(input.timeZone);
  return db().$transaction((tx) => insertClass(tx, teacher.id, input));
}
