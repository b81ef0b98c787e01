import { expect, test } from "vitest";
import type { StudentActor } from "../accounts/actor";
import { db } from "../platform/db";
import { parsed } from "../platform/http/body";
import { classDashboard } from "../reports/class-dashboard";
import { moveStudent } from "../students/move-student";
import { readTable } from "../play/read-table";
import { startTable } from "../play/start-table";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import type { Playing } from "../testing/play-table";
import { requireAssignment } from "./access";
import { assignmentSchema } from "./assignment-input";
import { assignmentProgress } from "./assignment-progress";
import { assignmentsOfStudent } from "./assignments-of-student";
import { copyAssignment } from "./copy-assignment";
import { createAssignment } from "./create-assignment";
import { closeAssignment, deleteAssignment, updateAssignment } from "./update-assignment";

useTestDatabase();

const SHORT = { preset: "make5", rules: { rounds: 1 } };
const createdAt = new Date("2026-03-02T15:00:00Z");

/** For tests that name their dates. */
const CHICAGO_WEEKDAYS = { timeZone: "America/Chicago", schoolDays: [1, 2, 3, 4, 5] };

async function classroom(calendar = {}) {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher, calendar);
  const child = await makeStudent(classId, { givenName: "Ada", createdAt });
  const assign = async (input: object) =>
    (await createAssignment(teacher, classId, parsed(assignmentSchema, input))).id;
  return { teacher, classId, child, assign };
}

async function play(child: StudentActor, assignmentId: string, playing: Playing = {}) {
  return playTable(child, (await startTable(child, { assignmentId })).id, playing);
}

test("an assignment is named after the preset that its rules match, or else after its game", async () => {
  const { teacher, assign } = await classroom();
  const stored = async (input: object) => requireAssignment(teacher, await assign(input), "read");
  expect(await stored({ game: "yacht", rules: { runningTotal: true } })).toMatchObject({
    title: "Yacht with totals",
    preset: "yachtWithTotals",
    games: 1,
  });
  expect(await stored(SHORT)).toMatchObject({
    title: "Sevens",
    preset: null,
    rules: { target: 5, rounds: 1 },
  });
});

test.each([
  [{ preset: "chess" }, "Choose one of the games"],
  [{ preset: "make5", game: "yacht" }, "Choose one of the games"],
  [{ preset: "make5", rules: { target: 20 } }, "never make that target"],
  [{ preset: "yacht", dice: "practice" }, "no practice dice"],
  [{ preset: "make5", dice: "practice", seating: "bot" }, "playing alone"],
  [{ preset: "make5", dice: "real", seating: "ownDevices" }, "one shared device"],
  [{ preset: "make5", games: 0 }, "1 to 50 games"],
  [{ preset: "make5", games: 2, questionsPerDay: 10 }, "not both"],
  [{ preset: "make5", startsOn: "2026-03-05", dueOn: "2026-03-04" }, "before the start"],
  [{ preset: "make5", studentIds: [] }, "at least one student"],
])("%j is refused with its reason, and nothing is stored", async (input, reason) => {
  const { classId, assign } = await classroom();
  await expect(assign(input)).rejects.toThrow(reason);
  expect(await assignmentProgress(classId)).toEqual([]);
});

test("a child of another class cannot be chosen", async () => {
  const { assign } = await classroom();
  await expect(assign({ ...SHORT, studentIds: [(await classroom()).child.id] })).rejects.toThrow(
    "not in this class",
  );
});

test("a child who joins later gets the open whole-class assignments, the soonest due first", async () => {
  const { teacher, classId, child, assign } = await classroom();
  const undated = await assign(SHORT);
  const due = await assign({ ...SHORT, dueOn: "2098-01-01" });
  await assign({ ...SHORT, startsOn: "2098-01-01" });
  await assign({ ...SHORT, studentIds: [child.id] });
  const closed = await assign(SHORT);
  await closeAssignment(teacher, closed, true);
  const newcomer = await makeStudent(classId, { createdAt: new Date(Date.now() + 1000) });
  const offered = async () => (await assignmentsOfStudent(newcomer.id)).map(({ id }) => id);
  expect(await offered()).toEqual([due, undated]);
  await play(newcomer, due);
  expect(await offered()).toEqual([undated, due]);
  expect(await assignmentProgress(classId, new Date(), [closed])).toMatchObject([
    { students: [{ studentId: child.id }] },
  ]);
});

test("work is late from midnight in the class's time zone, on the day the clocks change too", async () => {
  const { classId, child, assign } = await classroom(CHICAGO_WEEKDAYS);
  const tardy = await makeStudent(classId, { givenName: "Ben", createdAt });
  await makeStudent(classId, { givenName: "Cy", createdAt });
  await makeStudent(classId, { givenName: "Dee", createdAt: new Date("2026-03-10T15:00:00Z") });
  const id = await assign({ ...SHORT, dueOn: "2026-03-08" });
  await play(child, id, { at: new Date("2026-03-09T04:50:00Z") });
  await play(tardy, id, { at: new Date("2026-03-09T05:10:00Z") });
  const [{ students }] = await assignmentProgress(classId, new Date("2026-03-11T15:00:00Z"));
  expect(students).toMatchObject([
    { done: 1, complete: true, late: false },
    { done: 1, complete: true, late: true },
    { done: 0, complete: false, late: true },
    { done: 0, complete: false, late: false },
  ]);
});

test("daily questions start again each day, and are asked only on school days", async () => {
  const { classId, child } = await classroom(CHICAGO_WEEKDAYS);
  const { id } = await makeAssignment(classId, {
    questionsPerDay: 3,
    createdAt,
  });
  await play(child, id, { at: new Date("2026-03-03T03:00:00Z"), prompts: 3 });
  await play(child, id, { at: new Date("2026-03-04T15:00:00Z"), prompts: 2, wrong: () => true });
  // Set only now, as no game starts once the last day has passed.
  await db().assignment.update({ where: { id }, data: { dueOn: new Date("2026-03-09") } });
  const on = async (time: string) => (await assignmentsOfStudent(child.id, new Date(time)))[0];
  expect(await on("2026-03-03T04:00:00Z")).toMatchObject({
    done: 3,
    complete: true,
    days: { met: 1, asked: 1 },
  });
  expect(await on("2026-03-04T16:00:00Z")).toMatchObject({
    done: 2,
    complete: false,
    days: { met: 1, asked: 2 },
  });
  expect(await on("2026-03-07T16:00:00Z")).toMatchObject({
    dayOff: true,
    share: 0.2,
    days: { met: 1, asked: 5 },
  });
  expect(await on("2026-03-10T16:00:00Z")).toBeUndefined();
  expect(await assignmentProgress(classId, new Date("2026-04-01"))).toMatchObject([
    { status: "closed", students: [{ complete: false, days: { met: 1, asked: 6 } }] },
  ]);
});

test("editing an assignment leaves a game in progress as it was, and the game still counts", async () => {
  const { teacher, classId, child, assign } = await classroom();
  const assignmentId = await assign({ ...SHORT, studentIds: [child.id] });
  const table = await startTable(child, { assignmentId });
  await updateAssignment(teacher, assignmentId, { preset: "yacht", games: 2, studentIds: [child.id] });
  expect((await readTable(table.id)).state.setup.rules).toMatchObject({ target: 5 });
  await playTable(child, table.id);
  expect(await assignmentProgress(classId)).toMatchObject([
    { game: "yacht", students: [{ done: 1, goal: 2, share: 0.5 }] },
  ]);
});

test("deleting an assignment keeps the answers", async () => {
  const { teacher, classId, child, assign } = await classroom();
  const id = await assign(SHORT);
  const { asked } = await play(child, id);
  await expect(deleteAssignment(await makeTeacher(), id)).rejects.toMatchObject({ status: 404 });
  await deleteAssignment(teacher, id);
  expect(await assignmentProgress(classId)).toEqual([]);
  expect(await db().prompt.count({ where: { studentId: child.id } })).toBe(asked);
});

test("a copy keeps the rules, drops past dates, and in another class is for everyone", async () => {
  const { teacher, classId, child, assign } = await classroom();
  const id = await assign({
    ...SHORT,
    title: "Warm-up",
    studentIds: [child.id],
    startsOn: "2001-01-01",
    dueOn: "2098-01-01",
  });
  const copyIn = async (target: string) =>
    requireAssignment(teacher, (await copyAssignment(teacher, id, target)).id, "read");
  expect(await copyIn(classId)).toMatchObject({
    title: "Warm-up (copy)",
    studentIds: [child.id],
    startsOn: null,
    dueOn: "2098-01-01",
  });
  expect(await copyIn((await makeClass(teacher)).id)).toMatchObject({
    title: "Warm-up",
    studentIds: null,
    rules: { rounds: 1 },
  });
  await expect(copyIn((await classroom()).classId)).rejects.toMatchObject({ status: 404 });
});

test("the daily amount and the kind can change only until there is work from an earlier day", async () => {
  const { teacher, child, assign } = await classroom();
  const [fresh, worked] = [
    await assign({ ...SHORT, questionsPerDay: 3 }),
    await assign({ ...SHORT, questionsPerDay: 3 }),
  ];
  await play(child, fresh, { prompts: 1 });
  await updateAssignment(teacher, fresh, { ...SHORT, questionsPerDay: 5 });
  await play(child, worked, { at: createdAt, prompts: 1 });
  for (const change of [{ questionsPerDay: 5 }, { games: 2 }]) {
    await expect(updateAssignment(teacher, worked, { ...SHORT, ...change })).rejects.toThrow(
      "Close it, then copy it",
    );
  }
  await updateAssignment(teacher, worked, { ...SHORT, title: "Renamed", questionsPerDay: 3 });
  expect(await requireAssignment(teacher, worked, "read")).toMatchObject({
    title: "Renamed",
    questionsPerDay: 3,
  });
});

test("the days of creating, joining and closing are asked only of a child who met the goal on them", async () => {
  const { classId, child } = await classroom(CHICAGO_WEEKDAYS);
  const keen = await makeStudent(classId, { givenName: "Ben", createdAt });
  await makeStudent(classId, { givenName: "Cy", createdAt: new Date("2026-03-04T20:00:00Z") });
  const { id } = await makeAssignment(classId, { questionsPerDay: 1, createdAt });
  const playOn = (who, day) => play(who, id, { at: new Date(`2026-03-0${day}T16:00:00Z`), prompts: 1 });
  for (const day of [3, 4, 5]) await playOn(child, day);
  for (const day of [2, 3, 6]) await playOn(keen, day);
  await db().assignment.update({ where: { id }, data: { closedAt: new Date("2026-03-06T17:00:00Z") } });
  for (const now of ["2026-03-06T18:00:00Z", "2026-03-09T18:00:00Z"]) {
    const [{ students }] = await assignmentProgress(classId, new Date(now));
    expect(students.map(({ days }) => days)).toEqual([
      { met: 3, asked: 3 },
      { met: 3, asked: 5 },
      { met: 0, asked: 1 },
    ]);
  }
});

test("a child who is moved away and back is still late, but is not late in the new class", async () => {
  const { teacher, classId, child, assign } = await classroom();
  const other = await makeClass(teacher);
  await makeAssignment(other.id, { dueOn: new Date("2026-03-08") });
  const table = await startTable(child, { assignmentId: await assign({ ...SHORT, dueOn: "2026-03-08" }) });
  await db().table.update({ where: { id: table.id }, data: { createdAt } });
  await moveStudent(teacher, child.id, other.id);
  expect(await assignmentProgress(other.id)).toMatchObject([{ students: [{ late: false }] }]);
  await moveStudent(teacher, child.id, classId);
  expect(await assignmentProgress(classId)).toMatchObject([{ students: [{ late: true }] }]);
});

test("daily questions that have run out do not push an open assignment off the dashboard", async () => {
  const { teacher, classId } = await classroom();
  const open = await makeAssignment(classId, { createdAt });
  for (let count = 0; count < 6; count++) {
    await makeAssignment(classId, { questionsPerDay: 3, dueOn: new Date("2026-03-09") });
  }
  expect((await classDashboard(teacher, classId, {})).assignments[0].id).toBe(open.id);
});
