import { requireClass, requireStudentOf } from "../classes/access";
import { db } from "../platform/db";
import { publishStudent } from "../students/enrollments";
import { studentsIn } from "../students/membership";
import { distinctNames, fullName, shortNames } from "../students/names";
import type { Actor } from "./actor";
import { cardPath } from "./card-token";
import { classroomAddress } from "./classroom-address";
import { lockedStudents } from "./locks";
import { newPictures } from "./pictures";
import { endSessionsOf } from "./sessions";
import { forgetTries, studentKey } from "./throttle";

export interface StudentCard {
  id: string;
  name: string;
  fullName: string;
  /** For the teacher's list, where two children may share a full name. */
  distinctName: string;
  locale: string;
  pictures: string[];
  link: string;
  locked: boolean;
}

/** A card signs in as the child, so a coach, who may only read, gets none. */
export async function listCards(actor: Actor, classId: string): Promise<StudentCard[]> {
  const { locale } = await requireClass(actor, classId, "write");
  const students = await studentsIn(db(), classId);
  const names = shortNames(students);
  const distinct = distinctNames(students);
  const locked = await lockedStudents(classId);
  return students
    .map((student) => ({
      id: student.id,
      name: names.get(student.id) ?? student.givenName,
      fullName: fullName(student),
      distinctName: distinct.get(student.id) ?? fullName(student),
      locale: student.locale ?? locale,
      pictures: student.pictures,
      link: classroomAddress() + cardPath(student),
      locked: locked.includes(student.id),
    }))
    .sort((a, b) => a.distinctName.localeCompare(b.distinctName, locale));
}

export async function noteCardsPrinted(actor: Actor, classId: string): Promise<void> {
  await requireClass(actor, classId, "write");
  await db().class.update({ where: { id: classId }, data: { cardsAddress: classroomAddress() } });
}

function picturesOtherThan(old: string[]): string[] {
  const pictures = newPictures();
  return pictures.every((picture) => old.includes(picture)) ? picturesOtherThan(old) : pictures;
}

async function renew(
  actor: Actor,
  studentId: string,
  what: { pictures: boolean; card: boolean },
): Promise<void> {
  const student = await requireStudentOf(actor, studentId, "write");
  await db().student.update({
    where: { id: studentId },
    data: {
      pictures: what.pictures ? picturesOtherThan(student.pictures) : undefined,
      cardVersion: what.card ? { increment: 1 } : undefined,
    },
  });
  await endSessionsOf({ studentId });
  await forgetTries(studentKey(studentId));
  await publishStudent(studentId);
}

export function resetPictures(actor: Actor, studentId: string): Promise<void> {
  return renew(actor, studentId, { pictures: true, card: false });
}

/** The pictures are printed on the card too, so whoever has found it knows them. */
export function voidCard(actor: Actor, studentId: string, keepPictures: boolean): Promise<void> {
  return renew(actor, studentId, { pictures: !keepPictures, card: true });
}
