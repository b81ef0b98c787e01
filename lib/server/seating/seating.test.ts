import { expect, test } from "vitest";
import { endSessionsOf } from "../accounts/sessions";
import { assignmentProgress } from "../assignments/assignment-progress";
import { db } from "../platform/db";
import { handSeatToBot } from "../play/manage-table";
import { startTable } from "../play/start-table";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { endAllTables } from "./end-tables";
import { seatClass } from "./seat-class";
import { viewSeating } from "./view-seating";

useTestDatabase();

async function classroom(size: number) {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  const children = [];
  for (let index = 0; index < size; index++)
    children.push(await makeStudent(classId, { givenName: "ABCDEFG"[index] }));
  const seated = async () =>
    (await viewSeating(teacher, classId)).tables
      .map(({ seats }) =>
        seats
          .map(({ name }) => name)
          .sort()
          .join(""),
      )
      .sort();
  return { teacher, classId, children, studentIds: children.map(({ id }) => id), seated };
}

test("a double press seats everyone once, in pairs and one three", async () => {
  const { teacher, classId, studentIds, seated } = await classroom(7);
  const results = await Promise.allSettled(
    [1, 2].map(() => seatClass(teacher, classId, { preset: "make5", studentIds })),
  );
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect((await seated()).map(({ length }) => length).sort()).toEqual([2, 2, 3]);
});

test("seating again ends only the tables named, and a repeat of it ends nothing", async () => {
  const {
    teacher,
    classId,
    studentIds: [a, b, c, d],
    seated,
  } = await classroom(4);
  const first = await seatClass(teacher, classId, {
    preset: "yacht",
    tables: [
      [a, b],
      [c, d],
    ],
  });
  const again = (endTableIds: string[]) =>
    seatClass(teacher, classId, {
      preset: "yacht",
      tables: [
        [a, c],
        [b, d],
      ],
      endTableIds,
    });
  await expect(again(first.tableIds.slice(1))).rejects.toThrow("already at a table");
  expect(await seated()).toEqual(["AB", "CD"]);
  await again(first.tableIds);
  await expect(again(first.tableIds)).rejects.toThrow("already at a table");
  expect(await seated()).toEqual(["AC", "BD"]);
});

test("by level, children who answer alike sit together", async () => {
  const { teacher, classId, children, studentIds, seated } = await classroom(4);
  for (const [index, child] of children.entries()) {
    const table = await startTable(child, { preset: "make5" });
    await playTable(child, table.id, { prompts: 4, wrong: () => index % 2 === 1 });
  }
  await seatClass(teacher, classId, { preset: "make5", studentIds, order: "level" });
  expect(await seated()).toEqual(["AC", "BD"]);
});

test("a finished table counts for each child at it, and one ended early for nobody", async () => {
  const {
    teacher,
    classId,
    children,
    studentIds: [a, b, c, d],
    seated,
  } = await classroom(4);
  const { id: assignmentId } = await makeAssignment(classId, { rules: { rounds: 1 } });
  const { tableIds } = await seatClass(teacher, classId, {
    assignmentId,
    tables: [
      [a, b],
      [c, d],
    ],
  });
  await playTable(children.slice(0, 2), tableIds[0]);
  await endAllTables(teacher, classId);
  expect(await seated()).toEqual([]);
  const [{ students }] = await assignmentProgress(classId);
  expect(students.map(({ done }) => done)).toEqual([1, 1, 0, 0]);
});

test("the list shows who is signed in and whose seat a bot has, and that child can be seated anew", async () => {
  const {
    teacher,
    classId,
    studentIds: [a, b, c],
  } = await classroom(3);
  await db().session.updateMany({ where: { studentId: c }, data: { expiresAt: new Date(0) } });
  const { tableIds } = await seatClass(teacher, classId, { preset: "make5", tables: [[a, b]] });
  await handSeatToBot(teacher, tableIds[0], 1);
  expect(await viewSeating(teacher, classId)).toMatchObject({
    students: [{ signedIn: true }, { signedIn: true }, { signedIn: false }],
    tables: [
      {
        title: "Make 5",
        round: 1,
        rounds: 5,
        seats: [
          { name: "A", bot: false },
          { name: "B", bot: true },
        ],
      },
    ],
  });
  expect((await seatClass(teacher, classId, { preset: "make5", tables: [[b, c]] })).tableIds).toHaveLength(1);
});

test("a child who has just answered is present without a sign-in", async () => {
  const { teacher, classId, children } = await classroom(3);
  for (const [child, minutesAgo] of [
    [children[0], 1],
    [children[1], 11],
  ] as const) {
    const { id } = await startTable(child, { preset: "make5" });
    await playTable(child, id, { prompts: 1, at: new Date(Date.now() - minutesAgo * 60_000) });
    await endSessionsOf({ studentId: child.id });
  }
  expect((await viewSeating(teacher, classId)).students).toMatchObject([
    { signedIn: false, present: true },
    { signedIn: false, present: false },
    { signedIn: true, present: true },
  ]);
});

test("seating that does not fit the class or the assignment is refused, and seats nobody", async () => {
  const { teacher, classId, studentIds, seated } = await classroom(2);
  const other = await classroom(1);
  const forAssignment = async (data: object, inClass = classId) =>
    seatClass(teacher, classId, { assignmentId: (await makeAssignment(inClass, data)).id, studentIds });
  const byHand = (table: string[]) => seatClass(teacher, classId, { preset: "make5", tables: [table] });
  await expect(byHand([studentIds[0], studentIds[0]])).rejects.toThrow("only one seat");
  await expect(byHand([studentIds[0], other.studentIds[0]])).rejects.toThrow("not in this class");
  await expect(forAssignment({ seating: "solo" })).rejects.toThrow("another way of playing");
  await expect(forAssignment({ closedAt: new Date() })).rejects.toThrow("not open");
  await expect(forAssignment({ wholeClass: false })).rejects.toThrow("not for all");
  await expect(forAssignment({}, other.classId)).rejects.toMatchObject({ status: 404 });
  expect(await seated()).toEqual([]);
});
