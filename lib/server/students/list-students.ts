import type { Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { db } from "../db";
import type { Student } from "../generated/client";
import { distinctNames, fullName, shortNames } from "./names";

export interface ListedStudent extends Pick<Student, "id" | "locale" | "diceStyle" | "readAloud"> {
  name: string;
  /** What the child taps to sign in. */
  shortName: string;
  removed: boolean;
}

/** By first name, removed students included. */
export async function listStudents(actor: Actor, classId: string): Promise<ListedStudent[]> {
  await requireClass(actor, classId, "read");
  const students = await db().student.findMany({ where: { classId }, orderBy: { id: "asc" } });
  const short = shortNames(students.filter(({ removedAt }) => !removedAt));
  return students
    .map(({ id, locale, diceStyle, readAloud, removedAt, ...names }) => ({
      id,
      locale,
      diceStyle,
      readAloud,
      name: fullName(names),
      shortName: short.get(id) ?? names.givenName,
      removed: removedAt !== null,
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** The students who are in the class now, for a list to choose from. */
export async function studentChoices(actor: Actor, classId: string): Promise<{ id: string; name: string }[]> {
  await requireClass(actor, classId, "read");
  const students = await db().student.findMany({ where: { classId, removedAt: null } });
  return [...distinctNames(students)]
    .map(([id, name]) => ({ id, name }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}
