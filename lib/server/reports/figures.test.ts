import { beforeAll, describe, expect, test } from "vitest";
import { overall } from "@/lib/reports/accuracy";
import type { PromptFilter, ReportFilter } from "@/lib/reports/filters";
import type { Question } from "@/lib/tutor/prompts";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher } from "../testing/school";
import { classDashboard } from "./class-dashboard";
import { classFacts } from "../path/teacher/class-facts";
import { classGrowth, classLevels, classMistakes } from "./class-skills";
import { listPrompts } from "./list-prompts";
import { studentReport } from "./student-report";
import { sumOf, writeGame } from "./written-history";

useTestDatabase();

const of = (right: number, asked: number) => ({ right, asked });
const six = { highestFace: 6 };
const pair: Question = {
  kind: "findGroup",
  dice: [3, 4, 6],
  ...six,
  target: 7,
  groupSize: "any",
  groups: [[0, 1]],
};
const partner: Question = { kind: "missingPartner", dice: [3], ...six, position: 0, have: 3, target: 7 };
const total: Question = { kind: "addToTotal", dice: [], ...six, total: 20, turnScore: 15 };
const category = { kind: "scoreCategory" as const, dice: [3, 4, 5, 5, 5], ...six };
const noYacht: Question = {
  ...category,
  category: "yacht",
  pattern: { type: "allAlike", points: 50 },
  added: [],
  score: 0,
};
const fives: Question = {
  ...category,
  category: "fives",
  pattern: { type: "face", face: 5 },
  added: [2, 3, 4],
  score: 15,
};

// New York's clocks go forward on Sunday 8 March 2026: that day runs from 05:00 to 04:00 UTC.
async function writeHistory() {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher, { timeZone: "America/New_York" });
  const { id: assignmentId } = await makeAssignment(classId);
  const ada = await makeStudent(classId, { givenName: "Ada" });
  const ben = await makeStudent(classId, { givenName: "Ben" });
  const removed = await makeStudent(classId, { givenName: "Cy", removedAt: new Date() });
  await makeStudent(classId, { givenName: "Dee" });
  const elsewhere = await makeStudent((await makeClass(teacher)).id);

  await writeGame(ada, { assignmentId }, [
    { at: "2026-03-08T04:59:59Z", question: sumOf(3, 4), answers: [7], milliseconds: 2000 },
    { at: "2026-03-08T05:00:00Z", question: sumOf(4, 3), answers: [8, 7], milliseconds: 5000 },
    { at: "2026-03-09T03:59:59Z", question: pair, answers: [{ type: "group", positions: [0, 1] }] },
    { at: "2026-03-09T04:00:00Z", question: sumOf(6, 5), answers: [11], milliseconds: null },
  ]);
  await writeGame(ada, { preset: "yachtWithTotals", dice: "real" }, [
    { at: "2026-03-09T15:00:00Z", question: noYacht, answers: [0] },
    { at: "2026-03-09T15:01:00Z", question: fives, answers: [14, 16, 3, 15], milliseconds: 9000 },
    { at: "2026-03-09T15:02:00Z", question: total, answers: [35], counted: false },
  ]);
  await writeGame(ben, { assignmentId, dice: "practice" }, [
    { at: "2026-03-09T16:00:00Z", question: sumOf(5, 3), answers: [7, 8], milliseconds: 6000 },
    { at: "2026-03-09T16:01:00Z", question: partner, answers: [4], playAlong: true },
    { at: "2026-03-09T16:02:00Z", question: pair, answers: [{ type: "noneLeft" }] },
  ]);
  for (const student of [removed, elsewhere]) {
    await writeGame(student, {}, [{ at: "2026-03-09T17:00:00Z", question: sumOf(3, 4), answers: [8] }]);
  }
  return { teacher, classId, assignmentId, ada, ben, removed, elsewhere };
}

let school: Awaited<ReturnType<typeof writeHistory>>;
beforeAll(async () => {
  school = await writeHistory();
});

const dashboard = (filter: ReportFilter = {}) => classDashboard(school.teacher, school.classId, filter);
const list = (filter: PromptFilter = {}) => listPrompts(school.teacher, school.classId, filter);

async function expectListed(filter: PromptFilter, count: { right: number; asked: number }) {
  const listed = await list(filter);
  const counted = listed.prompts.filter((prompt) => prompt.counted);
  expect(listed.count).toEqual(count);
  expect(of(counted.filter((prompt) => prompt.firstTry).length, counted.length)).toEqual(count);
}

describe("the dashboard", () => {
  test("gives each student's parts, and leaves out removed students and other classes", async () => {
    const { students, parts } = await dashboard();
    expect(students).toMatchObject([
      { name: "Ada", parts: { adding: of(1, 4), finding: of(1, 1), rules: of(1, 1) }, markedDice: ["real"] },
      {
        name: "Ben",
        parts: { adding: of(1, 2), finding: of(0, 1), rules: of(0, 0) },
        markedDice: ["practice"],
      },
      { name: "Dee", parts: { adding: of(0, 0), finding: of(0, 0), rules: of(0, 0) }, markedDice: [] },
    ]);
    expect(parts).toEqual({
      adding: of(2, 6),
      finding: of(1, 2),
      rules: of(1, 1),
      subtracting: of(0, 0),
      multiplying: of(0, 0),
    });
  });

  test("puts each prompt on its day in the class's time zone, across a clock change", async () => {
    const { trend } = await dashboard();
    expect(trend.points.map(({ from, parts }) => [from, overall(parts)])).toEqual([
      ["2026-03-07", of(1, 1)],
      ["2026-03-08", of(1, 2)],
      ["2026-03-09", of(2, 6)],
    ]);
  });

  test.each<[ReportFilter, number, number]>([
    [{}, 4, 9],
    [{ game: "sevens" }, 3, 7],
    [{ game: "yacht" }, 1, 2],
    [{ assignment: "assigned" }, 3, 7],
    [{ assignment: "free" }, 1, 2],
    [{ dice: "fair" }, 2, 4],
    [{ dice: "practice" }, 1, 3],
    [{ from: "2026-03-08", to: "2026-03-08" }, 1, 2],
    [{ to: "2026-03-07" }, 1, 1],
    [{ from: "2026-03-09", game: "sevens" }, 1, 4],
    [{ from: "2026-03-10" }, 0, 0],
  ])("filtered by %j has %i of %i, as does the list of prompts", async (filter, right, asked) => {
    expect(overall((await dashboard(filter)).parts)).toEqual(of(right, asked));
    await expectListed(filter, of(right, asked));
  });

  test("filtered by one assignment shows its figures and who has finished it", async () => {
    const { parts, assignments } = await dashboard({ assignment: school.assignmentId });
    expect(parts.adding).toEqual(of(2, 5));
    expect(assignments[0]?.students.map(({ complete }) => complete)).toEqual([true, true, false]);
    await expectListed({ assignment: school.assignmentId, part: "adding" }, of(2, 5));
    expect((await dashboard({ assignment: "free" })).assignments).toEqual([]);
  });
});

describe("a student's report", () => {
  const report = (filter?: ReportFilter) =>
    studentReport(school.teacher, school.classId, school.ada.id, filter);

  test("gives accuracy and median time by kind, for the four weeks up to their last game", async () => {
    const { period, kinds } = await report();
    expect(period).toEqual({ from: "2026-02-10", to: "2026-03-09" });
    expect(Object.fromEntries(kinds)).toEqual({
      addLeft: { ...of(1, 3), medianMs: 3500 },
      findGroup: { ...of(1, 1), medianMs: 1000 },
      scoreCategory: { ...of(1, 2), medianMs: 5000 },
    });
    await expectListed({ ...period, student: school.ada.id, kind: "addLeft" }, of(1, 3));
  });

  test("lists missed prompts newest first, one that began with a hint among them", async () => {
    const { misses } = await report();
    expect(misses.map(({ question }) => question)).toEqual([fives, sumOf(6, 5), sumOf(4, 3)]);
    expect(misses[0]?.answers).toMatchObject([14, 16, 3, 15].map((value) => ({ value })));
  });

  test("names no cause for two wrong first tries", async () => {
    expect(await report()).toMatchObject({ mistakes: [], unexplained: { wrong: 2, mayBeGuessing: false } });
  });

  test("lists their games with each one's accuracy, under the same filters", async () => {
    expect((await report()).games).toMatchObject([
      { name: "Yacht with totals", assignment: null, dice: "real", ...of(1, 2) },
      { name: "Classic Sevens", assignment: "Classic Sevens", ...of(2, 4) },
    ]);
    expect((await report({ assignment: "free" })).games).toHaveLength(1);
  });
});

describe("the class's skills", () => {
  test("3 + 4, 4 + 3 and the partner of 3 are one fact", async () => {
    const { period } = await classMistakes(school.teacher, school.classId);
    expect((await classFacts(school.teacher, school.classId)).map(({ fact }) => fact)).toEqual([34, 35, 56]);
    await expectListed({ ...period, fact: 34 }, of(2, 3));
    await expectListed({ ...period, fact: 35 }, of(0, 1));
  });

  test("a few wrong answers are no pattern, and a mistake's list has each prompt once", async () => {
    const { mistakes, unexplained, period } = await classMistakes(school.teacher, school.classId);
    expect(mistakes).toEqual([]);
    expect(unexplained).toMatchObject([
      { name: "Ada", wrong: 2 },
      { name: "Ben", wrong: 2 },
    ]);
    await expectListed({ ...period, mistake: "offByOne" }, of(0, 3));
  });

  test("growth is by the class's weeks, which begin on Monday", async () => {
    const report = await classGrowth(school.teacher, school.classId, "addWithin10");
    expect(report?.growth.weeks).toEqual([
      { from: "2026-03-02", to: "2026-03-08", count: of(1, 2) },
      { from: "2026-03-09", to: "2026-03-09", count: of(0, 1) },
    ]);
    expect(report?.students.map(({ count }) => count.medianMs)).toEqual([3500, 6000, null]);
    const afterMidnight = await classGrowth(school.teacher, school.classId, "addWithin20");
    expect(afterMidnight?.growth.weeks).toEqual([{ from: "2026-03-09", to: "2026-03-09", count: of(0, 1) }]);
  });
});

test("the list marks play-along and uncounted prompts", async () => {
  const { prompts } = await list();
  expect(prompts).toHaveLength(10);
  expect(prompts.filter(({ playAlong }) => playAlong)).toMatchObject([{ question: partner }]);
  expect(prompts.filter(({ counted }) => !counted)).toMatchObject([{ question: total }]);
});

describe("access", () => {
  test("another teacher and a student get no report", async () => {
    for (const [actor, status] of [
      [await makeTeacher(), 404],
      [school.ada, 403],
    ] as const) {
      const { classId, ada } = school;
      for (const read of [
        () => classDashboard(actor, classId, {}),
        () => listPrompts(actor, classId, {}),
        () => studentReport(actor, classId, ada.id),
        ...[classLevels, classFacts, classMistakes, classGrowth].map((view) => () => view(actor, classId)),
      ]) {
        await expect(read()).rejects.toMatchObject({ status });
      }
    }
  });

  test("a removed student, or one of another class, is not found", async () => {
    for (const { id } of [school.removed, school.elsewhere, { id: "nonsense" }]) {
      await expect(studentReport(school.teacher, school.classId, id)).rejects.toMatchObject({ status: 404 });
      await expect(list({ student: id })).rejects.toMatchObject({ status: 404 });
    }
  });
});
