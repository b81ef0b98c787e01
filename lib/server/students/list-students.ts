import { dayOf } from "@/lib/calendar/days";
import { nameKey } from "@/lib/roster/same-child";
import type { Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { db } from "../platform/db";
import type { Student } from "../generated/client";
import { enrollmentsIn, isHeldBy, studentsEverIn, type Member } from "./membership";
import { distinctNames, fullName, reportNames, shortNames } from "./names";

export interface ListedStudent extends Pick<Student, "id" | "locale" | "diceStyle" | "readAloud"> {
  /** The full name, with what tells namesakes apart. */
  name: string;
  /** What the child taps to sign in. */
  shortName: string;
  /** No longer in the class, and can be brought back. */
  removed: boolean;
  /** False for a removed child who is in another class, whose teachers now hold the record. */
  held: boolean;
}

/** A removed student has no sign-in name, so an ID or the day of removal tells them from a namesake. */
function removedName(student: Member, everyone: Member[], timeZone: string): string {
  const name = fullName(student);
  const hasNamesake = everyone.some(
    (other) => other.id !== student.id && nameKey(other) === nameKey(student),
  );
  if (!hasNamesake || !student.leftAt) return name;
  return `${name} (${student.externalId ?? `removed ${dayOf(student.leftAt, timeZone)}`})`;
}

/** By first name, removed students included. */
export async function listStudents(actor: Actor, classId: string): Promise<ListedStudent[]> {
  const { timeZone } = await requireClass(actor, classId, "read");
  const students = (await enrollmentsIn(db(), classId)).filter(
    (each) => each.removed || isHeldBy(classId, each),
  );
  const present = students.filter(({ leftAt }) => !leftAt);
  const [short, distinct] = [shortNames(present), distinctNames(present)];
  return students
    .map((student) => ({
      id: student.id,
      locale: student.locale,
      diceStyle: student.diceStyle,
      readAloud: student.readAloud,
      name: distinct.get(student.id) ?? removedName(student, students, timeZone),
      shortName: short.get(student.id) ?? student.givenName,
      removed: student.leftAt !== null,
      held: isHeldBy(classId, student),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** The students who are in the class now, for a list to choose from. `withLeavers` adds those who have moved on. */
export async function studentChoices(
  actor: Actor,
  classId: string,
  withLeavers = false,
): Promise<{ id: string; name: string }[]> {
  await requireClass(actor, classId, "read");
  const students = (await studentsEverIn(db(), classId)).filter(({ leftAt }) => withLeavers || !leftAt);
  return [...reportNames(students)]
    .map(([id, name]) => ({ id, name }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}
