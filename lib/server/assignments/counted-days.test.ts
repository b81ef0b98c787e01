import { afterEach, expect, test, vi } from "vitest";
import { archiveClass } from "../classes/archive-class";
import { copyClass } from "../classes/copy-class";
import { db } from "../platform/db";
import { exportClass } from "../exports/export-class";
import { startTable } from "../play/start-table";
import { bringBackStudent, removeStudent } from "../students/remove-student";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { assignmentProgress } from "./assignment-progress";
import { assignmentsOfStudent } from "./assignments-of-student";
import { closeAssignment, updateAssignment } from "./update-assignment";

useTestDatabase();
afterEach(() => vi.useRealTimers());

/** Mid-morning in Chicago on a day of March 2026. The 2nd is a Monday, and the clocks change on the 8th. */
const march = (day: number) => new Date(Date.UTC(2026, 2, day, 16));
const date = (day: number) => march(day).toISOString().slice(0, 10);
const on = (day: number) => vi.setSystemTime(march(day));
const DAILY = { preset: "make5", questionsPerDay: 1 };

/** Ada and Ben, who joined in February, and an assignment made on Monday the 2nd. */
async function classroom(assignment: object = DAILY) {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher, {
    timeZone: "America/Chicago",
    schoolDays: [1, 2, 3, 4, 5],
  });
  const child = (givenName) =>
    makeStudent(classId, { givenName, externalId: givenName, createdAt: march(-20) });
  const [ada, ben] = [await child("Ada"), await child("Ben")];
  const { id } = await makeAssignment(classId, { createdAt: march(2), ...assignment });
  const progressOn = async (day) => (await assignmentProgress(classId, march(day)))[0].students;
  const askedOn = async (day) => (await progressOn(day)).map(({ days }) => days.asked);
  const edit = (day, changes) => updateAssignment(teacher, id, { ...DAILY, ...changes }, march(day));
  return { teacher, classId, ada, ben, id, progressOn, askedOn, edit };
}

test("a start date in the past asks for no day before the assignment existed", async () => {
  const { askedOn } = await classroom({ ...DAILY, startsOn: new Date("2026-02-16") });
  expect(await askedOn(5)).toEqual([2, 2]);
});

test("the days on which it was closed are not missed, but a goal met on the day of reopening counts", async () => {
  const { teacher, ada, id, progressOn } = await classroom();
  await closeAssignment(teacher, id, true, march(4));
  await closeAssignment(teacher, id, false, march(11));
  await playTable(ada, (await startTable(ada, { assignmentId: id })).id, { at: march(11), prompts: 1 });
  expect((await progressOn(13)).map(({ days }) => days)).toEqual([
    { met: 1, asked: 3 },
    { met: 0, asked: 2 },
  ]);
});

test.each(["closed too", "not closed"])(
  "reopening daily questions that ran out, %s, opens them",
  async (how) => {
    const { teacher, ada, id, askedOn } = await classroom({ ...DAILY, dueOn: new Date(date(4)) });
    if (how === "closed too") await closeAssignment(teacher, id, true, march(6));
    await closeAssignment(teacher, id, false, march(11));
    expect(await assignmentsOfStudent(ada.id, march(11))).toMatchObject([{ id, dueOn: null }]);
    expect(await askedOn(13)).toEqual([3, 3]);
  },
);

test.each([
  ["a later last day after it ran out", { ...DAILY, dueOn: new Date(date(4)) }, { dueOn: date(20) }, 3],
  ["an earlier start", { ...DAILY, startsOn: new Date(date(20)) }, { startsOn: date(3) }, 1],
  ["daily questions in place of games", {}, {}, 1],
  ["only a new title", DAILY, { title: "New" }, 8],
])("an edit that gives it %s asks for no past day that was not asked", async (_, first, changes, asked) => {
  const { edit, askedOn } = await classroom(first);
  await edit(11, changes);
  expect(await askedOn(13)).toEqual([asked, asked]);
});

test.each(["by name", "with the whole class"])("a child added %s is asked only from then", async (how) => {
  const { ada, ben, id, edit, askedOn } = await classroom({ ...DAILY, wholeClass: false });
  await db().assignmentStudent.create({ data: { assignmentId: id, studentId: ada.id } });
  const studentIds = how === "by name" ? [ada.id, ben.id] : null;
  await edit(11, { studentIds });
  await edit(12, { studentIds, title: "Again" });
  expect(await askedOn(13)).toEqual([8, 1]);
  expect(await assignmentsOfStudent(ben.id, march(13))).toMatchObject([{ days: { asked: 1 } }]);
});

test("a removed child misses no day, and is not late for games that fell due meanwhile", async () => {
  const { teacher, classId, ben, askedOn } = await classroom();
  await makeAssignment(classId, { createdAt: march(3), dueOn: new Date(date(6)) });
  on(4);
  await removeStudent(teacher, ben.id);
  on(11);
  await bringBackStudent(teacher, ben.id);
  expect(await askedOn(13)).toEqual([8, 2]);
  expect((await assignmentProgress(classId))[1].students).toMatchObject([{ late: true }, { late: false }]);
});

test("no day is missed while the class is archived", async () => {
  const { teacher, classId, askedOn } = await classroom();
  on(4);
  await archiveClass(teacher, classId, true);
  expect(await askedOn(10)).toEqual([1, 1]);
  on(11);
  await archiveClass(teacher, classId, false);
  expect(await askedOn(13)).toEqual([2, 2]);
});

test.each([
  [4, false],
  [9, true],
])("games due on the 6th and closed on day %d: late is %s", async (day, late) => {
  const { teacher, id, progressOn } = await classroom({ dueOn: new Date(date(6)) });
  await closeAssignment(teacher, id, true, march(day));
  expect(await progressOn(13)).toMatchObject([{ late }, { late }]);
});

test("games that are not yet due get no mark for completion until they are finished", async () => {
  const games = { rules: { rounds: 1 }, games: 2, dueOn: new Date(date(6)) };
  const { teacher, classId, ada, ben, id } = await classroom(games);
  await makeStudent(classId, { givenName: "Cy", externalId: "Cy", createdAt: march(-20) });
  for (const child of [ada, ada, ben])
    await playTable(child, (await startTable(child, { assignmentId: id })).id, { at: march(3) });
  const marks = async (kind, heading = "Classic Sevens") => {
    const file = await (await exportClass(teacher, classId, kind, { mark: "completion" })).text();
    const rows = file
      .trim()
      .split("\r\n")
      .map((line) => line.split(","));
    return rows.slice(-3).map((row) => row[rows[0].indexOf(heading)]);
  };
  on(6);
  expect(await marks("canvas")).toEqual(["100", "", ""]);
  expect(await marks("moodle")).toEqual(["100", "-", "-"]);
  expect(await marks("students", "Classic Sevens: completion %")).toEqual(["100", "50", ""]);
  on(7);
  expect(await marks("canvas")).toEqual(["100", "50", "0"]);
});

test("daily questions that ran out are closed in a copy of the class", async () => {
  const { teacher, classId } = await classroom({ ...DAILY, dueOn: new Date(date(4)) });
  const copy = await copyClass(teacher, classId, { name: "Next year" });
  expect(await assignmentProgress(copy.id)).toMatchObject([{ status: "closed", dueOn: null }]);
});
