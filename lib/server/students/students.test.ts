import { expect, test } from "vitest";
import { actorOf } from "../accounts/actor";
import { db } from "../platform/db";
import { absencesOf } from "../platform/json-columns";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { enrollStudents } from "./add-students";
import { listStudents, studentChoices } from "./list-students";
import { moveStudent } from "./move-student";
import { bringBackStudent, removeStudent } from "./remove-student";
import { studentChangesSchema, updateAllStudents, updateStudent } from "./update-student";

useTestDatabase();

const people = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ givenName: `Child ${index}` }));

async function classroom() {
  const teacher = await makeTeacher();
  return { teacher, classId: (await makeClass(teacher)).id };
}

test("namesakes are told apart by the start of the last name, or by a nickname", async () => {
  const { teacher, classId } = await classroom();
  const [first] = await enrollStudents(teacher, classId, [
    { givenName: "Ana", familyName: "Lopez" },
    { givenName: "Ana", familyName: "Luna" },
  ]);
  const shown = async () => (await listStudents(teacher, classId)).map(({ shortName }) => shortName);
  expect(first.pictures).toHaveLength(3);
  expect(await shown()).toEqual(["Ana Lo.", "Ana Lu."]);
  await updateStudent(teacher, first.id, studentChangesSchema.parse({ nickname: " Annie " }));
  await updateStudent(teacher, first.id, studentChangesSchema.parse({ diceStyle: "both" }));
  expect(await shown()).toEqual(["Annie", "Ana"]);
  await updateStudent(teacher, first.id, studentChangesSchema.parse({ nickname: "" }));
  expect(await shown()).toEqual(["Ana Lo.", "Ana Lu."]);
});

test("two requests at once cannot take a class past 200 students", async () => {
  const { teacher, classId } = await classroom();
  const results = await Promise.allSettled([1, 2].map(() => enrollStudents(teacher, classId, people(101))));
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await db().student.count({ where: { classId } })).toBe(101);
});

test("a full class takes nobody back and nobody from another class", async () => {
  const { teacher, classId } = await classroom();
  await enrollStudents(teacher, classId, people(200));
  const removed = await makeStudent(classId, { removedAt: new Date() });
  const neighbour = await makeStudent((await makeClass(teacher)).id);
  await expect(bringBackStudent(teacher, removed.id)).rejects.toThrow("200 students");
  await expect(moveStudent(teacher, neighbour.id, classId)).rejects.toThrow("200 students");
  expect(await actorOf(neighbour.sessionId)).not.toBeNull();
});

test("a setting for everyone changes only that setting, in that class", async () => {
  const { teacher, classId } = await classroom();
  const other = await makeClass(teacher);
  await makeStudent(classId, { locale: "es" });
  await makeStudent(other.id);
  await updateAllStudents(teacher, classId, { readAloud: "always" });
  expect(await listStudents(teacher, classId)).toMatchObject([{ locale: "es", readAloud: "always" }]);
  expect(await listStudents(teacher, other.id)).toMatchObject([{ readAloud: "button" }]);
});

test("removing a student ends their sign-in for good, and they can be brought back", async () => {
  const { teacher, classId } = await classroom();
  const child = await makeStudent(classId);
  await removeStudent(teacher, child.id);
  expect(await studentChoices(teacher, classId)).toEqual([]);
  await bringBackStudent(teacher, child.id);
  expect(await studentChoices(teacher, classId)).toEqual([{ id: child.id, name: "Kim" }]);
  expect(await actorOf(child.sessionId)).toBeNull();
});

test("a student moves only between the teacher's own classes, and is signed out", async () => {
  const { teacher, classId } = await classroom();
  const stranger = await classroom();
  const child = await makeStudent(classId);
  await expect(moveStudent(teacher, child.id, stranger.classId)).rejects.toMatchObject({ status: 404 });
  await expect(moveStudent(stranger.teacher, child.id, stranger.classId)).rejects.toMatchObject({
    status: 404,
  });
  const target = await makeClass(teacher);
  await moveStudent(teacher, child.id, target.id);
  expect(await studentChoices(teacher, target.id)).toHaveLength(1);
  expect(await actorOf(child.sessionId)).toBeNull();
});

test("two children with the same full name are told apart in lists to choose from", async () => {
  const { teacher, classId } = await classroom();
  const ana = { givenName: "Ana", familyName: "Lopez" };
  await enrollStudents(teacher, classId, [ana, ana, { givenName: "Ben" }]);
  const names = (await studentChoices(teacher, classId)).map(({ name }) => name);
  expect(names).toEqual(["Ana Lopez (Ana 1)", "Ana Lopez (Ana 2)", "Ben"]);
});

const ANA = { givenName: "Ana", familyName: "Lopez" };
const idEndingIn = (digit: number) => `00000000-0000-4000-8000-00000000000${digit}`;

test("namesakes keep their numbers when another joins, moves in, is renamed, leaves or comes back", async () => {
  const { teacher, classId } = await classroom();
  // These have no stored numbers, and later arrivals have ids that sort before theirs.
  const first = await makeStudent(classId, { ...ANA, id: "ffffffff-0000-4000-8000-000000000001" });
  const second = await makeStudent(classId, { ...ANA, id: "ffffffff-0000-4000-8000-000000000002" });
  const renamed = await makeStudent(classId, { givenName: "Anna", familyName: "Lopez", id: idEndingIn(1) });
  const moved = await makeStudent((await makeClass(teacher)).id, { ...ANA, id: idEndingIn(2) });
  const shown = async (...students: { id: string }[]) => {
    const listed = await listStudents(teacher, classId);
    return students.map(({ id }) => listed.find((each) => each.id === id)?.shortName);
  };
  const [added] = await enrollStudents(teacher, classId, [ANA]);
  await moveStudent(teacher, moved.id, classId);
  await updateStudent(teacher, renamed.id, { givenName: "Ana" });
  const all = [first, second, added, moved, renamed];
  expect(await shown(...all)).toEqual(["Ana 1", "Ana 2", "Ana 3", "Ana 4", "Ana 5"]);
  await removeStudent(teacher, first.id);
  expect(await shown(second, added)).toEqual(["Ana 2", "Ana 3"]);
  await bringBackStudent(teacher, first.id);
  expect(await shown(...all)).toEqual(["Ana 1", "Ana 2", "Ana 3", "Ana 4", "Ana 5"]);
});

test("names that differ by an accent, and a removed namesake, are told apart in the list", async () => {
  const { teacher, classId } = await classroom();
  await enrollStudents(teacher, classId, [ANA]);
  await enrollStudents(teacher, classId, [{ ...ANA, familyName: "López" }]);
  await makeStudent(classId, { ...ANA, externalId: "77", removedAt: new Date() });
  expect((await listStudents(teacher, classId)).map(({ name }) => name)).toEqual([
    "Ana Lopez (77)",
    "Ana Lopez (Ana 1)",
    "Ana López (Ana 2)",
  ]);
});

test("neither an edit nor a move gives two children of a class one school ID", async () => {
  const { teacher, classId } = await classroom();
  await makeStudent(classId, { ...ANA, externalId: "0071" });
  const classmate = await makeStudent(classId);
  const neighbour = await makeStudent((await makeClass(teacher)).id, { externalId: "0071" });
  const refusal = "Ana Lopez already has the ID 0071";
  await expect(updateStudent(teacher, classmate.id, { externalId: "71" })).rejects.toThrow(refusal);
  await expect(moveStudent(teacher, neighbour.id, classId)).rejects.toThrow(refusal);
  expect(await actorOf(neighbour.sessionId)).toMatchObject({ classId: neighbour.classId });
});

test("a student who already shares an ID can still be edited", async () => {
  const { teacher, classId } = await classroom();
  await makeStudent(classId, { ...ANA, externalId: "71" });
  const { id } = await makeStudent(classId, { externalId: "71" });
  await updateStudent(teacher, id, { externalId: "71", nickname: "Kimmy" });
  expect(await db().student.findUnique({ where: { id } })).toMatchObject({ nickname: "Kimmy" });
});

test("bringing a child back keeps when they were away, once", async () => {
  const { teacher, classId } = await classroom();
  const from = new Date("2020-03-02T10:00:00Z");
  const { id } = await makeStudent(classId, { removedAt: from });
  await Promise.all([bringBackStudent(teacher, id), bringBackStudent(teacher, id)]);
  const absences = absencesOf(await db().enrollment.findFirstOrThrow({ where: { studentId: id } }));
  expect(absences).toEqual([{ from, to: expect.any(Date) }]);
  expect(absences[0].to > from).toBe(true);
});
