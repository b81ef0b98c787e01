import { expect, test } from "vitest";
import { archiveClass } from "../classes/archive-class";
import { db } from "../platform/db";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { classSizes, recordsOf, studentsIn, studentWhoCanSignIn } from "./membership";
import { moveStudent } from "./move-student";
import { bringBackStudent, removeStudent } from "./remove-student";

useTestDatabase();

test("a class holds those who came or came back, and not those who were removed or moved away", async () => {
  const teacher = await makeTeacher();
  const [here, there] = [(await makeClass(teacher)).id, (await makeClass(teacher)).id];
  const child = async (classId: string, givenName: string) => (await makeStudent(classId, { givenName })).id;
  const [returned, came] = [await child(here, "Ben"), await child(there, "Ada")];
  const [removed, left] = [await child(here, "Cy"), await child(here, "Di")];
  await removeStudent(teacher, returned);
  await bringBackStudent(teacher, returned);
  await removeStudent(teacher, removed);
  await moveStudent(teacher, came, here);
  await moveStudent(teacher, left, there);

  // Whole rows, since raw SQL must give every column the type that Prisma gives it.
  const row = (id: string) => db().student.findUniqueOrThrow({ where: { id } });
  const member = async (studentId: string) => ({
    ...(await row(studentId)),
    ...(await db().enrollment.findFirst({
      where: { studentId, classId: here },
      omit: { classId: true, studentId: true },
    })),
  });
  expect(await studentsIn(db(), here)).toEqual([await member(came), await member(returned)]);
  expect(await studentsIn(db(), here, [returned, removed, left])).toEqual([await member(returned)]);
  expect(await studentsIn(db(), here, [])).toEqual([]);
  expect(Object.fromEntries(await classSizes([here, there]))).toEqual({ [here]: 2, [there]: 1 });
  expect((await recordsOf(db(), here)).map(({ id }) => id)).toEqual([returned, came, removed].sort());

  await archiveClass(teacher, there, true);
  expect(await studentWhoCanSignIn(came)).toEqual(await row(came));
  expect(await studentWhoCanSignIn(removed)).toBeUndefined();
  expect(await studentWhoCanSignIn(left)).toBeUndefined();
});
