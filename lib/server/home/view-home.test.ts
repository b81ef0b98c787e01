import { expect, test } from "vitest";
import { db } from "../platform/db";
import { createTable } from "../play/create-table";
import { handSeatToBot } from "../play/manage-table";
import { startTable } from "../play/start-table";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { childNames, childSettings, isFirstGame } from "./child-profile";
import { introOfTable } from "./game-face";
import { viewHome } from "./view-home";

useTestDatabase();

async function room(fields = {}) {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher, fields);
  const ana = await makeStudent(classId, { givenName: "Ana", familyName: "Ruiz" });
  const ben = await makeStudent(classId, { givenName: "Ben", familyName: "Okoro" });
  return { teacher, classId, ana, ben };
}

test("home follows a game from begun to done, for that child alone", async () => {
  const { classId, ana, ben } = await room();
  const { id: assignmentId } = await makeAssignment(classId, { preset: "make5" });
  const { id } = await startTable(ana, { assignmentId });
  expect((await viewHome(ana)).tables).toMatchObject([{ id, assignmentId, awaited: false }]);
  expect((await viewHome(ben)).tables).toEqual([]);
  expect(await isFirstGame(ana, "sevens")).toBe(true);

  await playTable(ana, id);
  expect(await viewHome(ana)).toMatchObject({ tables: [], assignments: [{ done: 1, complete: true }] });
  expect([await isFirstGame(ana, "sevens"), await isFirstGame(ana, "yacht")]).toEqual([false, true]);
});

test("a preset's own name is left to be translated, and a teacher's title is kept", async () => {
  const { classId, ana } = await room();
  await makeAssignment(classId, { preset: "make5" });
  await makeAssignment(classId, { preset: "yacht", title: "Friday fun", seating: "ownDevices" });
  const { assignments } = await viewHome(ana);
  expect(assignments.find(({ face }) => face.preset === "make5")).toMatchObject({
    face: { title: null },
    seatings: ["solo", "bot", "sharedDevice"],
  });
  expect(assignments.find(({ face }) => face.title === "Friday fun")?.seatings).toEqual([]);
});

test.each([
  [{ preset: "make5" }, { title: null, preset: "make5" }],
  [
    { preset: "make5", title: "Make 5 (copy) (copy)" },
    { title: null, preset: "make5" },
  ],
  [
    { preset: "make5", changed: true },
    { title: null, preset: "make5" },
  ],
  [
    { preset: "make5", title: "Sevens", changed: true },
    { title: null, preset: null, game: "sevens" },
  ],
  [{ preset: "yacht" }, { title: null, preset: "yacht" }],
  [{ preset: "make5", title: "Friday (copy)" }, { title: "Friday (copy)" }],
])("the card and the table give %j one name", async ({ changed, ...fields }, face) => {
  const { classId, ana } = await room();
  const { id: assignmentId, rules } = await makeAssignment(classId, fields);
  if (changed)
    await db().assignment.update({
      where: { id: assignmentId },
      data: { preset: null, rules: { ...rules, rounds: 2 } },
    });
  const { id } = await startTable(ana, { assignmentId });
  const { assignments, tables } = await viewHome(ana);
  expect([assignments[0].face, tables[0].face, (await introOfTable(id)).face]).toMatchObject([
    face,
    face,
    face,
  ]);
});

test("a table with classmates is pressing for an hour, and gone once the child has moved class", async () => {
  const { teacher, classId, ana, ben } = await room();
  const spec = {
    classId,
    game: "yacht",
    rules: {},
    seating: "ownDevices",
    studentIds: [ana.id, ben.id],
  } as const;
  await db().$transaction((tx) => createTable(tx, spec));
  expect((await viewHome(ana)).tables).toMatchObject([{ awaited: true, partnerIds: [ben.id] }]);
  expect((await viewHome(ana, new Date(Date.now() + 2 * 3_600_000))).tables).toMatchObject([
    { awaited: false },
  ]);

  const { id: otherClass } = await makeClass(teacher);
  await db().student.update({ where: { id: ana.id }, data: { classId: otherClass } });
  expect((await viewHome({ ...ana, classId: otherClass, classIds: [otherClass] })).tables).toEqual([]);
});

test("a teacher has no child's home", async () => {
  await expect(viewHome(await makeTeacher())).rejects.toMatchObject({ status: 403 });
});

test("a child gets the class's language, and only the short names of present classmates", async () => {
  const { classId, ana, ben } = await room({ locale: "es" });
  await makeStudent(classId, { givenName: "Gone", removedAt: new Date() });
  expect({ ...(await childSettings(ana)), ...(await childNames(ana, "en")) }).toEqual({
    id: ana.id,
    name: "Ana",
    ...{ calm: false, largeTargets: false, switches: false, character: null },
    locale: "es",
    diceStyle: "pips",
    readAloud: "button",
    classmates: [{ id: ben.id, name: "Ben", classIds: [classId] }],
  });
});

test("a table where a bot has taken the child's seat comes after their new one", async () => {
  const { teacher, classId, ana, ben } = await room();
  const spec = {
    classId,
    game: "yacht",
    rules: {},
    seating: "ownDevices",
    studentIds: [ana.id, ben.id],
  } as const;
  const left = await db().$transaction((tx) => createTable(tx, spec));
  const joined = await db().$transaction((tx) => createTable(tx, spec));
  await handSeatToBot(teacher, left, 0);
  expect((await viewHome(ana)).tables.map(({ id }) => id)).toEqual([joined, left]);
});
