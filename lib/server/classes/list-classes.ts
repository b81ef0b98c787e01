import { asTeacher, type Actor } from "../accounts/actor";
import { db } from "../platform/db";
import { classSizes } from "../students/membership";
import type { AuthorizedClass } from "./access";
import { pausedSince } from "./pause";

export interface ListedClass extends AuthorizedClass {
  studentCount: number;
  assignmentCount: number;
}

export async function listClasses(actor: Actor): Promise<ListedClass[]> {
  const places = await db().classTeacher.findMany({
    where: { teacherId: asTeacher(actor).id },
    include: {
      class: { include: { _count: { select: { assignments: true } } } },
    },
  });
  const sizes = await classSizes(places.map(({ classId }) => classId));
  return places
    .map(({ role, class: { _count, ...each } }) => ({
      ...each,
      pausedAt: pausedSince(each.pausedAt),
      role,
      studentCount: sizes.get(each.id) ?? 0,
      assignmentCount: _count.assignments,
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** Where the teacher can move a student or copy an assignment to. */
export async function writableClasses(actor: Actor): Promise<{ id: string; name: string }[]> {
  const classes = await listClasses(actor);
  return classes
    .filter(({ role, archivedAt }) => role !== "coach" && !archivedAt)
    .map(({ id, name }) => ({ id, name }));
}
