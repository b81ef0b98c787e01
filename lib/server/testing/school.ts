import { randomUUID } from "node:crypto";
import { presetOf } from "@/lib/games";
import type { StudentActor, TeacherActor } from "../accounts/actor";
import { newPictures } from "../accounts/pictures";
import { db } from "../platform/db";
import type { Assignment, Class, Prisma } from "../generated/client";
import { inSchoolHours } from "./school-hours";

export { playTable } from "./play-table";

async function signIn(account: { teacherId: string } | { studentId: string }): Promise<string> {
  return (await db().session.create({ data: { ...account, expiresAt: new Date(Date.now() + 86_400_000) } }))
    .id;
}

export async function makeTeacher(data: Partial<Prisma.TeacherCreateManyInput> = {}): Promise<TeacherActor> {
  const { id, isAdmin } = await db().teacher.create({
    data: { email: `${randomUUID()}@school.example`, name: "A teacher", ...data },
  });
  return { role: "teacher", id, isAdmin, sessionId: await signIn({ teacherId: id }) };
}

export async function makeClass(
  teacher: TeacherActor,
  data: Partial<Prisma.ClassCreateManyInput> = {},
): Promise<Class> {
  const teachers = { create: { teacherId: teacher.id, role: "owner" } } as const;
  return db().class.create({
    data: {
      name: "Room 1",
      code: randomUUID().slice(0, 8).toUpperCase(),
      ...inSchoolHours(),
      teachers,
      ...data,
    },
  });
}

export async function makeStudent(
  classId: string,
  {
    removedAt,
    nameNumber,
    ...data
  }: Partial<Prisma.StudentCreateManyInput> & { removedAt?: Date; nameNumber?: number } = {},
): Promise<StudentActor> {
  const { id } = await db().student.create({
    data: { classId, givenName: "Kim", pictures: newPictures(), ...data },
  });
  const stay = { joinedAt: data.createdAt, leftAt: removedAt, removed: Boolean(removedAt), nameNumber };
  await db().enrollment.create({ data: { classId, studentId: id, ...stay } });
  return { role: "student", id, classId, classIds: [classId], sessionId: await signIn({ studentId: id }) };
}

/** One game of Classic Sevens for the whole class, unless `data` names another preset or rules. */
export async function makeAssignment(
  classId: string,
  data: Partial<Prisma.AssignmentCreateManyInput> = {},
): Promise<Assignment> {
  const preset = presetOf(data.preset ?? "classicSevens");
  if (!preset) throw new Error(`Unknown preset: ${data.preset}`);
  const { id, name: title, game, rules } = preset;
  return db().assignment.create({
    data: { classId, title, game, preset: id, rules, games: data.questionsPerDay ? null : 1, ...data },
  });
}
