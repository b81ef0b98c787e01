import { asTeacher, type Actor } from "../accounts/actor";
import { db } from "../platform/db";
import type { Class, ClassRole, Student } from "../generated/client";
import { checkedId } from "../platform/http/ids";
import { forbidden, isRefusal, missing } from "../platform/http/refusal";
import { pausedSince } from "./pause";

export type Need = "read" | "write" | "own";
export type AuthorizedClass = Class & { role: ClassRole };

function checkRole(role: ClassRole, need: Need): void {
  if (need === "write" && role === "coach") throw forbidden("A coach can read this class but not change it.");
  if (need === "own" && role !== "owner") throw forbidden("Only the class's owner can do that.");
}

export async function requireClass(actor: Actor, classId: string, need: Need): Promise<AuthorizedClass> {
  const place = await db().classTeacher.findFirst({
    where: { teacherId: asTeacher(actor).id, classId: checkedId(classId, "class") },
    include: { class: true },
  });
  if (!place) throw missing("class");
  checkRole(place.role, need);
  return { ...place.class, pausedAt: pausedSince(place.class.pausedAt), role: place.role };
}

/** A student, removed or not, of one of the teacher's classes. */
export async function requireStudentOf(
  actor: Actor,
  studentId: string,
  need: Need,
): Promise<Student & { class: AuthorizedClass }> {
  const teachers = { some: { teacherId: asTeacher(actor).id } };
  const student = await db().student.findFirst({
    where: { id: checkedId(studentId, "student"), class: { teachers } },
  });
  if (!student) throw missing("student");
  return { ...student, class: await requireClass(actor, student.classId, need) };
}

/** The student whom a row belongs to, if the teacher may change it. `noun` names the row in a refusal. */
export async function requireOwnerOf(
  actor: Actor,
  noun: string,
  id: string,
  find: (where: { id: string }) => Promise<{ studentId: string } | null>,
): Promise<Student> {
  asTeacher(actor);
  const row = await find({ id: checkedId(id, noun) });
  if (!row) throw missing(noun);
  return requireStudentOf(actor, row.studentId, "write").catch((error: unknown) => {
    // Another teacher's row is refused in the same words as one that does not exist.
    throw isRefusal(error) && error.status === 404 ? missing(noun) : error;
  });
}
