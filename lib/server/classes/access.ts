import { asTeacher, type Actor } from "../accounts/actor";
import { db } from "../platform/db";
import type { Class, ClassRole } from "../generated/client";
import { checkedId } from "../platform/http/ids";
import { conflict, forbidden, isRefusal, missing } from "../platform/http/refusal";
import { isHeldBy, type Member } from "../students/membership";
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

export interface AuthorizedStudent extends Member {
  /** The class through which the teacher has the child. */
  class: AuthorizedClass;
  /** The child's other classes, and whether this teacher may change each. */
  otherClasses: { id: string; name: string; writable: boolean }[];
}

/**
 * A student whose record one of the teacher's classes holds. Of several such classes it takes `classId`, or else one that
 * the teacher may change, the child's home class first.
 */
export async function requireStudentOf(
  actor: Actor,
  studentId: string,
  need: Need,
  classId?: string,
): Promise<AuthorizedStudent> {
  const teacherId = asTeacher(actor).id;
  const all = await db().enrollment.findMany({
    where: { studentId: checkedId(studentId, "student") },
    include: { student: true, class: { include: { teachers: { where: { teacherId } } } } },
    orderBy: { joinedAt: "asc" },
  });
  const held = all
    .map(({ class: { teachers, ...group }, ...enrollment }) => ({
      ...enrollment,
      group,
      role: teachers[0]?.role,
    }))
    .filter(({ group, student, leftAt }) => isHeldBy(group.id, { classId: student.classId, leftAt }));
  const rank = (each: (typeof held)[number]): number =>
    2 * Number(each.role === "coach") + Number(each.classId !== each.student.classId);
  const [found] = held
    .filter((each) => each.role && each.classId === (classId ?? each.classId))
    .sort((a, b) => rank(a) - rank(b));
  if (!found?.role) throw missing("student");
  checkRole(found.role, need);
  const { student, group, role, ...enrollment } = found;
  return {
    ...{ ...enrollment, ...student },
    class: { ...group, pausedAt: pausedSince(group.pausedAt), role },
    otherClasses: held
      .filter((each) => each !== found && each.leftAt === null)
      .map((each) => ({
        id: each.classId,
        name: each.group.name,
        writable: Boolean(each.role) && each.role !== "coach",
      })),
  };
}

/** One teacher cannot delete what another still teaches. `what` finishes the sentence "…, so you cannot". */
export function refuseIfShared({ otherClasses }: AuthorizedStudent, what: string): void {
  const other = otherClasses.find(({ writable }) => !writable);
  if (other)
    throw conflict(`This child is also in ${other.name}, which you do not teach, so you cannot ${what}.`);
}

/**
 * The student whom a row belongs to, if the teacher may change or delete it. Of a child whom others teach too, that is the
 * teacher's own rows, and for the home class's teachers those with no author. `noun` names the row in a refusal.
 */
export async function requireOwnerOf(
  actor: Actor,
  noun: string,
  id: string,
  find: (where: { id: string }) => Promise<{ studentId: string; teacherId?: string | null } | null>,
): Promise<AuthorizedStudent> {
  asTeacher(actor);
  const row = await find({ id: checkedId(id, noun) });
  if (!row) throw missing(noun);
  const student = await requireStudentOf(actor, row.studentId, "write").catch((error: unknown) => {
    // Another teacher's row is refused in the same words as one that does not exist.
    throw isRefusal(error) && error.status === 404 ? missing(noun) : error;
  });
  const isOwn = row.teacherId ? row.teacherId === actor.id : student.class.id === student.classId;
  if (!isOwn) refuseIfShared(student, `change another teacher’s ${noun}`);
  return student;
}
