import { describe, expect, test } from "vitest";
import { addDays } from "@/lib/calendar/days";
import { stageOf } from "@/lib/tutor/stages";
import { createAssignment } from "../../assignments/create-assignment";
import { closeAssignment } from "../../assignments/update-assignment";
import { viewBoard } from "../../board/view-board";
import { toDateColumn, today } from "../../classes/days";
import { exportClass } from "../../exports/export-class";
import type { Prisma } from "../../generated/client";
import { db } from "../../platform/db";
import { classDashboard } from "../../reports/class-dashboard";
import { useTestDatabase } from "../../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../../testing/school";
import { readPath } from "../read-path";
import { changePlace, placeChangesSchema, type PlaceChanges } from "./change-place";
import { classFacts } from "./class-facts";
import { classPath } from "./class-path";
import { studentPath } from "./student-path";

useTestDatabase();

const MEMORIES = {
  missed: { right: 0, lastRight: false, rightDays: 0, numeralDays: 0 },
  withPips: { rightDays: 2, numeralDays: 0 },
  known: { rightDays: 2, numeralDays: 1 },
  quick: { rightDays: 2, numeralDays: 1, bestMs: 1500, secondMs: 1600 },
};

/** A kindergarten class, whose last stage is 5. */
async function kindergarten() {
  const teacher = await makeTeacher();
  const { id: classId, timeZone } = await makeClass(teacher);
  const { id: pathId } = await createAssignment(teacher, classId, { path: true, grade: 0 });
  const day = today(timeZone);
  const ago = (days: number) => toDateColumn(addDays(day, -days));

  async function child(givenName: string, stage?: number, reason = "placed") {
    const { id: studentId } = await makeStudent(classId, { givenName });
    if (stage) await db().pathPlace.create({ data: { studentId, stage, reason, since: ago(4) } });
    return {
      id: studentId,
      change: (changes: PlaceChanges) => changePlace(teacher, studentId, changes),
      stored: () => readPath(studentId, new Date()),
      shown: () => studentPath(teacher, studentId),
      walked: (daysAgo: number, data: Partial<Prisma.PathDayCreateManyInput>) =>
        db().pathDay.create({
          data: { studentId, day: ago(daysAgo), stage, stones: 20, right: 18, ...data },
        }),
      remembers: (facts: readonly number[], how: keyof typeof MEMORIES) =>
        db().factMemory.createMany({
          data: facts.map((fact) => ({
            ...{ studentId, fact, asked: 2, right: 2, lastOn: ago(1), lastRight: true },
            missedOn: how === "missed" ? ago(1) : null,
            ...MEMORIES[how],
          })),
        }),
    };
  }
  return { teacher, classId, pathId, day, child };
}

describe("a teacher", () => {
  test("moves, holds and places again, and each change raises the revision", async () => {
    const { day, child } = await kindergarten();
    const ada = await child("Ada");
    await expect(ada.change({ held: true })).rejects.toMatchObject({ status: 409 });
    await ada.change({ stage: 3 });
    await ada.change({ held: true });
    await ada.change({ stage: 4 });
    const moved = { stage: 4, reason: "teacher", since: day };
    expect(await ada.stored()).toMatchObject({ place: { ...moved, held: true }, revision: 3 });
    await ada.change({ held: false });
    expect((await ada.stored()).place).toEqual({ ...moved, held: false });
    await ada.change({ held: true });
    await ada.change({ placeAgain: true });
    expect(await ada.stored()).toMatchObject({
      place: { stage: null, reason: null, since: day, held: false },
      revision: 6,
    });
  });

  test("holds the stage that the page shows, though the move to it is not yet stored", async () => {
    const ada = await (await kindergarten()).child("Ada", 1);
    await ada.remembers(stageOf(1).facts, "known");
    for (const daysAgo of [1, 2]) await ada.walked(daysAgo, {});
    expect((await ada.shown()).place?.standing).toMatchObject({ stage: 2, reason: "movedOn" });
    await ada.change({ held: true });
    expect((await ada.stored()).place).toMatchObject({ stage: 2, reason: "movedOn", held: true });
  });

  test("raises a child's last stage by moving them past it, and only then", async () => {
    const ada = await (await kindergarten()).child("Ada", 2);
    await ada.change({ stage: 5 });
    expect((await ada.stored()).ownRange.lastStage).toBeNull();
    await ada.change({ stage: 8 });
    expect((await ada.shown()).place).toMatchObject({ standing: { stage: 8 }, lastStage: 8 });
    await ada.change({ lastStage: null, firstStage: 2 });
    expect((await ada.shown()).place).toMatchObject({ standing: { stage: 5 }, firstStage: 2, lastStage: 5 });
  });

  test("is refused what contradicts itself", async () => {
    const ada = await (await kindergarten()).child("Ada", 2);
    await expect(ada.change({ stage: 4, lastStage: 3 })).rejects.toThrow("after the last stage");
    await expect(ada.change({ firstStage: 6, keepPips: true })).rejects.toThrow("after the last stage");
    expect(await ada.stored()).toMatchObject({ revision: 0, supports: { keepPips: false } });
    for (const input of [{ stage: 0 }, { stage: 13 }, { stage: null }, { placeAgain: true, held: true }]) {
      expect(placeChangesSchema.safeParse(input).success).toBe(false);
    }
  });

  test("turns off quick and keeps the pips, and the maps follow", async () => {
    const { teacher, classId, child } = await kindergarten();
    const [ada, ben] = [await child("Ada", 1), await child("Ben", 1)];
    await ada.remembers([0], "withPips");
    await ada.remembers([23], "quick");
    await ben.remembers([23], "missed");
    const states = async () => (await ada.shown()).facts.map(({ state }) => state);
    expect(await states()).toEqual(["learning", "quick"]);
    await ada.change({ quickOff: true });
    await ada.change({ keepPips: true });
    expect(await states()).toEqual(["known", "known"]);
    expect((await ada.stored()).place).toMatchObject({ stage: 1, reason: "placed" });
    expect(await classFacts(teacher, classId)).toEqual([
      { fact: 0, asked: 1, known: 1, missed: 0 },
      { fact: 23, asked: 2, known: 1, missed: 1 },
    ]);
  });

  test("of another class finds nothing, and a coach only reads", async () => {
    const { classId, child } = await kindergarten();
    const ada = await child("Ada", 2);
    const other = await makeTeacher();
    await expect(studentPath(other, ada.id)).rejects.toMatchObject({ status: 404 });
    await expect(classPath(other, classId)).rejects.toMatchObject({ status: 404 });
    await expect(changePlace(other, ada.id, { stage: 1 })).rejects.toMatchObject({ status: 404 });
    await db().classTeacher.create({ data: { classId, teacherId: other.id, role: "coach" } });
    expect((await studentPath(other, ada.id)).place?.standing?.stage).toBe(2);
    await expect(changePlace(other, ada.id, { stage: 1 })).rejects.toMatchObject({ status: 403 });
  });
});

test("the class's picture has each child's stage, concern and day, and the live board and the marks agree", async () => {
  const { teacher, classId, child } = await kindergarten();
  await (await child("Ada", 3)).walked(0, { stonesDone: true, gameDone: true });
  await (await child("Ben", 2)).walked(0, { right: 4, stonesDone: true });
  await (await child("Cy", 2)).walked(1, { right: 3, hasty: 15, stonesDone: true, gameDone: true });
  await child("Di", 1, "movedBack");
  await (await child("Ed")).walked(0, { stones: 3, right: 3 });
  await child("Flo");
  const { children } = (await classPath(teacher, classId))!;
  expect(
    children.map((each) => [each.name, each.standing?.stage, each.concern?.kind, each.doneToday]),
  ).toEqual([
    ["Ada", 3, undefined, true],
    ["Ben", 2, "keepsMissing", false],
    ["Cy", 2, "guessing", false],
    ["Di", 1, "movedBack", false],
    ["Ed", null, undefined, false],
    ["Flo", undefined, undefined, false],
  ]);
  const { tiles } = await viewBoard(teacher, classId);
  expect(tiles.filter(({ status }) => status === "done").map(({ name }) => name)).toEqual(["Ada"]);
  const marks = await (await exportClass(teacher, classId, "canvas", { mark: "completion" })).text();
  expect(marks).toContain("Section,The path\r\nPoints Possible,,,,,100\r\nAda,,,,,100\r\nBen,,,,,\r\n");
});

test("only children who are on the path have a place on it", async () => {
  const { teacher, classId, pathId, child } = await kindergarten();
  const [ada, ben] = [await child("Ada", 3), await child("Ben", 2)];
  await createAssignment(teacher, classId, { path: true, studentIds: [ada.id] });
  expect((await classPath(teacher, classId))?.children).toMatchObject([{ name: "Ada" }]);
  expect((await ben.shown()).place).toBeNull();
  await closeAssignment(teacher, pathId, true);
  expect(await classPath(teacher, classId)).toBeNull();
  expect((await ada.shown()).place).toBeNull();
});

test("the path fits a filter for any game", async () => {
  const { teacher, classId, pathId } = await kindergarten();
  expect((await classDashboard(teacher, classId, { game: "yacht" })).assignments).toMatchObject([
    { id: pathId },
  ]);
});

test("the file of facts has a row for each child and fact asked", async () => {
  const { teacher, classId, day, child } = await kindergarten();
  const ada = await child("=Ada", 2);
  await child("Ben");
  await ada.remembers([34], "quick");
  await ada.remembers([134], "missed");
  await ada.remembers([234], "known");
  const file = await exportClass(teacher, classId, "facts", { mark: "accuracy" });
  const last = `${addDays(day, -1)},2,'=Ada`;
  expect((await file.text()).split("\r\n")).toEqual([
    "First name,Last name,Student ID,Fact,State,Number sentence,Stage of fact,Right first try,Asked,Last asked,Stage of student,Signs in as",
    `'=Ada,,,3+4,quick,3 + 4 = 7,4,2,2,${last}`,
    `'=Ada,,,7-3,learning,7 − 3 = 4,5,0,2,${last}`,
    `'=Ada,,,3x4,known,3 × 4 = 12,11,2,2,${last}`,
    "",
  ]);
});
