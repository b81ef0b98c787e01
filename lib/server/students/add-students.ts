import { randomUUID } from "node:crypto";
import { z } from "zod";
import { MAX_CLASS_SIZE, MAX_NAME_LENGTH } from "@/lib/roster/types";
import { SUPPORTS } from "@/lib/reports/supports";
import { KINDERGARTEN } from "@/lib/path/child";
import type { Actor } from "../accounts/actor";
import { newPictures } from "../accounts/pictures";
import { requireClass } from "../classes/access";
import { lineSchema } from "../classes/fields";
import { db, type Transaction } from "../platform/db";
import type { Student } from "../generated/client";
import { conflict } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { lockRoster } from "./lock-roster";
import { studentsIn } from "./membership";

export const MAX_STUDENTS = MAX_CLASS_SIZE;

export const nameFields = {
  givenName: lineSchema("A first name", MAX_NAME_LENGTH).min(1, "Give the student a first name."),
  familyName: lineSchema("A last name", MAX_NAME_LENGTH),
};

export const newStudentsSchema = z.object({
  students: z
    .array(z.object(nameFields).partial({ familyName: true }))
    .min(1, "Name at least one student.")
    .max(MAX_STUDENTS, `A class can have ${MAX_STUDENTS} students.`),
});

/** What can be given of a new student. */
export const PERSON_FIELDS = [
  ...(["givenName", "familyName", "nickname", "externalId", "canvasId", "canvasLogin", "section"] as const),
  ...(["locale", "diceStyle", "character"] as const),
  ...SUPPORTS,
];

export type Person = Pick<Student, "givenName"> & Partial<Pick<Student, (typeof PERSON_FIELDS)[number]>>;

export type AddedStudent = Pick<Student, "id" | "givenName" | "familyName" | "pictures">;

/** Holds the class's lock from here on, so that two requests cannot both take the last place. */
export async function checkRoom(tx: Transaction, classId: string, newcomers: number): Promise<void> {
  await lockRoster(tx, classId);
  const total = newcomers + (await studentsIn(tx, classId)).length;
  if (total > MAX_STUDENTS) {
    throw conflict(`A class can have ${MAX_STUDENTS} students, and this would make ${total}.`);
  }
}

/** The caller has checked access. The result is in the order of `people`. */
export async function addStudents(
  tx: Transaction,
  classId: string,
  people: Person[],
): Promise<AddedStudent[]> {
  await checkRoom(tx, classId, people.length);
  const { grade } = await tx.class.findUniqueOrThrow({ where: { id: classId }, select: { grade: true } });
  const data = people.map((person) => ({
    ...person,
    readAloud: person.readAloud ?? (grade === KINDERGARTEN ? "always" : "button"),
    id: randomUUID(),
    classId,
    familyName: person.familyName ?? "",
    pictures: newPictures(),
  }));
  await tx.student.createMany({ data });
  await tx.enrollment.createMany({ data: data.map(({ id }) => ({ classId, studentId: id })) });
  return data.map(({ id, givenName, familyName, pictures }) => ({ id, givenName, familyName, pictures }));
}

export async function enrollStudents(
  actor: Actor,
  classId: string,
  people: Person[],
): Promise<AddedStudent[]> {
  await requireClass(actor, classId, "write");
  const students = await db().$transaction((tx) => addStudents(tx, classId, people));
  await publish(`class:${classId}`);
  return students;
}
