import { dayOf } from "@/lib/calendar/days";
import { nameKey } from "@/lib/roster/same-child";
import type { Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { db } from "../platform/db";
import type { Student } from "../generated/client";
import { recordsOf, studentsIn } from "./membership";
import { distinctNames, fullName, shortNames } from "./names";

export interface ListedStudent extends Pick<Student, "id" | "locale" | "diceStyle" | "readAloud"> {
  /** The full name, with what tells namesakes apart. */
  name: string;
  /** What the child taps to sign in. */
  shortName: string;
  removed: boolean;
}

/** A removed student has no sign-in name, so an ID or the day of removal tells them from a namesake. */
function removedName(
  student: Pick<Student, "id" | "givenName" | "familyName" | "externalId" | "removedAt">,
  everyone: Student[],
  timeZone: string,
): string {
  const name = fullName(student);
  const hasNamesake = everyone.some(
    (other) => other.id !== student.id && nameKey(other) === nameKey(student),
  );
  if (!hasNamesake || !student.removedAt) return name;
  return `${name} (${student.externalId ?? `removed ${dayOf(student.removedAt, timeZone)}`})`;
}

/** By first name, removed students included. */
export async function listStudents(actor: Actor, classId: string): Promise<ListedStudent[]> {
  const { timeZone } = await requireClass(actor, classId, "read");
  const students = await recordsOf(db(), classId);
  const present = await studentsIn(db(), classId);
  const [short, distinct] = [shortNames(present), distinctNames(present)];
  return students
    .map(({ id, locale, diceStyle, readAloud, removedAt, ...names }) => ({
      id,
      locale,
      diceStyle,
      readAloud,
      name: distinct.get(id) ?? removedName({ id, removedAt, ...names }, students, timeZone),
      shortName: short.get(id) ?? names.givenName,
      removed: !distinct.has(id),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** The students who are in the class now, for a list to choose from. */
export async function studentChoices(actor: Actor, classId: string): Promise<{ id: string; name: string }[]> {
  await requireClass(actor, classId, "read");
  const students = await studentsIn(db(), classId);
  return [...distinctNames(students)]
    .map(([id, name]) => ({ id, name }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}
