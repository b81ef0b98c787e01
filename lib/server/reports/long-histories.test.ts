import { expect, test } from "vitest";
import { createAssignment } from "../assignments/create-assignment";
import { db } from "../platform/db";
import { moveStudent } from "../students/move-student";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher } from "../testing/school";
import { classDashboard } from "./class-dashboard";
import { classFacts } from "../path/teacher/class-facts";
import { classGrowth, classLevels, classMistakes } from "./class-skills";
import { listPrompts } from "./list-prompts";
import { studentReport } from "./student-report";
import { runOf, sumOf, writeGame } from "./written-history";

useTestDatabase();

async function classroom(timeZone = "UTC") {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher, { timeZone });
  return { teacher, classId, student: await makeStudent(classId) };
}

test("a class with no students has empty reports", async () => {
  const teacher = await makeTeacher();
  const { id } = await makeClass(teacher);
  expect(await classDashboard(teacher, id, {})).toMatchObject({ students: [], trend: { points: [] } });
  expect(await classLevels(teacher, id)).toEqual({ learners: [], suggestions: [] });
  expect(await classFacts(teacher, id)).toEqual([]);
  expect((await classMistakes(teacher, id)).mistakes).toEqual([]);
  expect(await classGrowth(teacher, id)).toBeNull();
  expect(await listPrompts(teacher, id, {})).toMatchObject({ prompts: [], older: null });
});

test("paging shows each prompt once, also when many were answered in the same instant", async () => {
  const { teacher, classId } = await classroom();
  for (let child = 0; child < 4; child++) {
    const prompts = Array.from({ length: 28 }, (_, index) => ({
      at: `2026-05-04T10:00:00.00${index % 2}Z`,
      question: sumOf(2, 2),
      answers: [4],
    }));
    await writeGame(await makeStudent(classId), {}, prompts);
  }
  const pages = [await listPrompts(teacher, classId, {})];
  for (let older; (older = pages.at(-1)?.older);) pages.push(await listPrompts(teacher, classId, {}, older));
  expect(pages.map(({ prompts }) => prompts.length)).toEqual([50, 50, 12]);
  const keys = pages.flatMap(({ prompts }) => prompts.map(({ tableId, number }) => `${tableId} ${number}`));
  expect(new Set(keys).size).toBe(112);
  expect((await listPrompts(teacher, classId, {}, "not_a_page")).prompts).toEqual(pages[0]?.prompts);
});

test("a term is charted by week, with only the latest assignments", async () => {
  const { teacher, classId, student } = await classroom();
  for (const day of ["01-07", "01-11", "01-12", "03-03"]) {
    await writeGame(student, {}, runOf([2, 2], 1, 1, `2026-${day}T12:00:00Z`));
  }
  for (let day = 1; day <= 8; day++) {
    await makeAssignment(classId, { title: `Day ${day}`, createdAt: new Date(Date.UTC(2026, 0, day)) });
  }
  const { trend, assignments, assignmentCount } = await classDashboard(teacher, classId, {});
  expect(trend.unit).toBe("week");
  expect(trend.points.map(({ from, to, parts }) => [from, to, parts.adding.asked])).toEqual([
    ["2026-01-07", "2026-01-11", 4],
    ["2026-01-12", "2026-01-18", 2],
    ["2026-03-02", "2026-03-03", 2],
  ]);
  expect(assignments.map(({ title }) => title)).toEqual([8, 7, 6, 5, 4, 3].map((day) => `Day ${day}`));
  expect(assignmentCount).toBe(8);
});

test("the day on which clocks go back has 25 hours", async () => {
  const { teacher, classId, student } = await classroom("America/New_York");
  const moments = ["11-01T03:59", "11-01T04:00", "11-02T04:59", "11-02T05:00"];
  await writeGame(
    student,
    {},
    moments.flatMap((moment) => runOf([2, 2], 1, 0, `2026-${moment}:00Z`)),
  );
  const { count, prompts } = await listPrompts(teacher, classId, { from: "2026-11-01", to: "2026-11-01" });
  expect(count.asked).toBe(2);
  expect(prompts.map(({ number }) => number)).toEqual([2, 1]);
});

test("a child's history moves with the child, and stays in the old class's figures", async () => {
  const { teacher, classId, student } = await classroom();
  await writeGame(student, {}, runOf([2, 2], 2, 1, "2026-05-04T20:00:00Z"));
  const { id: next } = await makeClass(teacher, { timeZone: "Asia/Tokyo" });
  await moveStudent(teacher, student.id, next);
  expect((await classDashboard(teacher, classId, {})).parts.adding.asked).toBe(3);
  const { trend, games } = await studentReport(teacher, next, student.id);
  expect(trend.points).toMatchObject([{ from: "2026-05-05", parts: { adding: { right: 2, asked: 3 } } }]);
  expect(games).toHaveLength(1);
});

test("a level leads to just the prompts that it rests on", async () => {
  const { teacher, classId, student } = await classroom();
  await writeGame(student, {}, runOf([2, 2], 22, 9, "2026-05-04T10:00:00Z"));
  const { learners } = await classLevels(teacher, classId);
  expect(learners[0]?.levels.addWithin10).toEqual({ level: "needsHelp", right: 11, asked: 20 });
  const listed = await listPrompts(teacher, classId, {
    student: student.id,
    skill: "addWithin10",
    only: "level",
  });
  expect(listed.count).toEqual({ right: 11, asked: 20 });
  expect(listed.prompts).toHaveLength(20);
});

test("a small group's practice can be assigned as it stands, and is then not offered again", async () => {
  const { teacher, classId, student } = await classroom();
  await writeGame(student, { preset: "make10" }, runOf([8, 5], 4, 8, "2026-05-04T10:00:00Z"));
  await writeGame(await makeStudent(classId), {}, runOf([8, 5], 12, 0, "2026-05-04T10:00:00Z"));
  const { suggestions } = await classLevels(teacher, classId);
  expect(suggestions).toMatchObject([
    { skill: "addWithin20", assignment: { preset: "make10", dice: "practice", studentIds: [student.id] } },
  ]);
  await createAssignment(teacher, classId, suggestions[0]!.assignment!);
  expect((await classLevels(teacher, classId)).suggestions).toMatchObject([{ assignment: null }]);
});

test("a small group is not shown as assigned because of other work on the same preset", async () => {
  const { teacher, classId, student } = await classroom();
  await writeGame(student, { preset: "make10" }, runOf([8, 5], 4, 8, "2026-05-04T10:00:00Z"));
  const offered = async () => (await classLevels(teacher, classId)).suggestions[0]?.assignment;
  const practice = (await offered())!;
  const others = [
    { dice: "fair" },
    { startsOn: "2098-01-01" },
    { games: null, questionsPerDay: 5, dueOn: "2020-01-01" },
  ] as const;
  for (const other of others) await createAssignment(teacher, classId, { ...practice, ...other });
  expect(await offered()).toEqual(practice);

  const { id: assignmentId } = await createAssignment(teacher, classId, { ...practice, games: 1 });
  expect(await offered()).toBeNull();
  await db().seat.updateMany({
    where: { studentId: student.id },
    data: { assignmentId, completedAt: new Date() },
  });
  expect(await offered()).toEqual(practice);
});
