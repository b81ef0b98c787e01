import { getLocalTimeZone } from "@internationalized/date";
import { CHARACTERS } from "@/lib/garden/characters";
import type { Support } from "@/lib/reports/supports";
import { newPictures } from "../accounts/pictures";
import { unusedCode } from "../classes/code";
import type { Student } from "../generated/client";
import type { Transaction } from "../platform/db";
import { lessonWeeks, type LessonWeeks } from "./lesson-weeks";
import type { SampleRoster } from "./sample-school";

/** The children start their games within this long of the lesson's start. */
export const SETTLING_MS = 15 * 60 * 1000;

export interface CreatedClass extends LessonWeeks {
  classId: string;
  timeZone: string;
  createdAt: Date;
  students: Student[];
}

/** By place in the list. */
const SUPPORTED: Record<number, Partial<Pick<Student, Support>>> = {
  11: { readAloud: "always", quickOff: true },
  13: { calm: true, largeTargets: true },
};

/** A class and its children, made `weekCount` weeks ago. */
export async function createSampleClass(
  tx: Transaction,
  teacherId: string,
  { name, grade, names }: SampleRoster,
  weekCount: number,
): Promise<CreatedClass> {
  const timeZone = getLocalTimeZone();
  const lessons = lessonWeeks(weekCount, new Date(), timeZone);
  const createdAt = lessons.firstDay.toDate(timeZone);
  const teachers = { create: { teacherId, role: "owner" } } as const;
  const { id: classId } = await tx.class.create({
    data: { name, grade, code: await unusedCode(tx), timeZone, createdAt, teachers },
  });
  const students = await tx.student.createManyAndReturn({
    data: names.map((fullName, index) => {
      const [givenName = "", familyName] = fullName.split(" ");
      const locale = index % 10 === 6 ? "es" : null;
      const externalId = `SAMPLE-${givenName}${index}`;
      const character = CHARACTERS[index % CHARACTERS.length];
      return {
        classId,
        givenName,
        familyName,
        locale,
        externalId,
        character,
        ...SUPPORTED[index],
        pictures: newPictures(),
        createdAt,
      };
    }),
  });
  await tx.enrollment.createMany({
    data: students.map(({ id }) => ({ classId, studentId: id, joinedAt: createdAt })),
  });
  return { ...lessons, classId, timeZone, createdAt, students };
}
