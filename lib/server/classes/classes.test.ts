import { expect, test } from "vitest";
import { actorOf } from "../accounts/actor";
import { db } from "../platform/db";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher } from "../testing/school";
import { requireClass } from "./access";
import { archiveClass } from "./archive-class";
import { listClassTeachers, removeClassTeacher, setClassTeacher } from "./class-teachers";
import { copyClass } from "./copy-class";
import { createClass, newClassSchema } from "./create-class";
import { nextStepOf } from "./first-steps";
import { listClasses } from "./list-classes";
import { pauseClass } from "./pause-class";
import { changeClassCode, updateClass } from "./update-class";

useTestDatabase();

test("a new class has a tidy name, a code without look-alikes, and is its maker's alone", async () => {
  const teacher = await makeTeacher();
  const made = await createClass(
    teacher,
    newClassSchema.parse({ name: "  Room \n 4 ", timeZone: "America/Chicago" }),
  );
  expect(made.code).toMatch(/^[^AEIOU0Q1L2Z5S8BGV]{6}$/);
  expect(await listClasses(teacher)).toMatchObject([
    { name: "Room 4", role: "owner", schoolDays: [1, 2, 3, 4, 5] },
  ]);
  expect(await listClasses(await makeTeacher())).toEqual([]);
  expect((await changeClassCode(teacher, made.id)).code).not.toBe(made.code);
});

test("the database knows the time zones that browsers report, old names included", async () => {
  const teacher = await makeTeacher();
  for (const timeZone of ["UTC", "Asia/Kolkata", "Asia/Calcutta", "America/Argentina/Buenos_Aires"]) {
    await createClass(teacher, newClassSchema.parse({ name: timeZone, timeZone }));
  }
  expect(await listClasses(teacher)).toHaveLength(4);
});

test.each([
  { name: " " },
  { name: "x".repeat(81) },
  { timeZone: "Mars/Olympus" },
  { timeZone: "+05:00" },
  { timeZone: "EST" },
  { locale: "xx" },
  { schoolDays: [] },
  { schoolDays: [8] },
])("a class with %j is refused", (fields) => {
  expect(newClassSchema.safeParse({ name: "Room 4", timeZone: "UTC", ...fields }).success).toBe(false);
});

test("the first steps lead from names to an assignment to cards, and then stop", async () => {
  const { id } = await makeClass(await makeTeacher());
  expect(await nextStepOf(id)).toBe("students");
  await makeStudent(id);
  expect(await nextStepOf(id)).toBe("assignment");
  await makeAssignment(id);
  expect(await nextStepOf(id)).toBe("cards");
  await db().class.update({ where: { id }, data: { cardsAddress: "http://school.example" } });
  expect(await nextStepOf(id)).toBeNull();
});

test("archiving signs the children out, and they stay signed out when the class is brought back", async () => {
  const teacher = await makeTeacher();
  const { id } = await makeClass(teacher);
  const child = await makeStudent(id);
  await pauseClass(teacher, id, true);
  await archiveClass(teacher, id, true);
  await archiveClass(teacher, id, false);
  expect(await actorOf(child.sessionId)).toBeNull();
  expect(await requireClass(teacher, id, "read")).toMatchObject({ archivedAt: null, pausedAt: null });
});

test("a coach only reads, a co-teacher also writes, and only an owner archives or adds colleagues", async () => {
  const owner = await makeTeacher();
  const { id } = await makeClass(owner);
  const email = "colleague@school.example";
  const colleague = await makeTeacher({ email });
  const rename = () => updateClass(colleague, id, { name: "Renamed" });
  await expect(rename()).rejects.toMatchObject({ status: 404 });

  await setClassTeacher(owner, id, { email, role: "coach" });
  expect(await listClassTeachers(colleague, id)).toHaveLength(2);
  await expect(rename()).rejects.toMatchObject({ status: 403 });
  await expect(pauseClass(colleague, id, true)).rejects.toMatchObject({ status: 403 });

  await setClassTeacher(owner, id, { email, role: "teacher" });
  await rename();
  await expect(archiveClass(colleague, id, true)).rejects.toMatchObject({ status: 403 });
  await expect(setClassTeacher(colleague, id, { email, role: "owner" })).rejects.toMatchObject({
    status: 403,
  });
  await expect(removeClassTeacher(colleague, id, owner.id)).rejects.toMatchObject({ status: 403 });

  await removeClassTeacher(colleague, id, colleague.id);
  expect(await listClasses(colleague)).toEqual([]);
});

test("a class always keeps an owner", async () => {
  const owner = await makeTeacher({ email: "first@school.example" });
  const { id } = await makeClass(owner);
  await expect(removeClassTeacher(owner, id, owner.id)).rejects.toThrow("needs an owner");
  await expect(setClassTeacher(owner, id, { email: "first@school.example", role: "coach" })).rejects.toThrow(
    "needs an owner",
  );
  const heir = await makeTeacher({ email: "heir@school.example" });
  await setClassTeacher(owner, id, { email: "heir@school.example", role: "owner" });
  await removeClassTeacher(owner, id, owner.id);
  expect(await listClassTeachers(heir, id)).toMatchObject([{ id: heir.id, role: "owner" }]);
});

test("a copy has the settings and whole-class assignments without dates, and students only if asked", async () => {
  const teacher = await makeTeacher();
  const source = await makeClass(teacher, { locale: "es", schoolDays: [2, 4] });
  const child = await makeStudent(source.id, { givenName: "Noor", diceStyle: "both" });
  await makeStudent(source.id, { removedAt: new Date() });
  await makeAssignment(source.id, { preset: "make5", dueOn: new Date("2026-01-05") });
  await makeAssignment(source.id, { wholeClass: false });
  const copied = async (withStudents: boolean) => {
    const { id } = await copyClass(teacher, source.id, { name: "Next year", withStudents });
    return db().class.findUniqueOrThrow({ where: { id }, include: { students: true, assignments: true } });
  };
  expect(await copied(false)).toMatchObject({
    locale: "es",
    schoolDays: [2, 4],
    students: [],
    assignments: [{ preset: "make5", dueOn: null }],
  });
  const { students } = await copied(true);
  expect(students).toMatchObject([{ givenName: "Noor", diceStyle: "both" }]);
  expect(students[0].id).not.toBe(child.id);
});
