// Reports for children who subtract and multiply, and who play a game without a score.
import { parse } from "csv-parse/sync";
import { beforeAll, expect, test } from "vitest";
import { gap, takeAway, times } from "@/lib/games/test-questions";
import { countIn, figuresShown } from "@/lib/reports/accuracy";
import { readPromptFilter } from "@/lib/reports/filters";
import { rightNumber } from "@/lib/tutor/prompts";
import { exportClass } from "../exports/export-class";
import { db } from "../platform/db";
import { startTable } from "../play/start-table";
import { viewTable } from "../play/view-table";
import { orderByLevel } from "../seating/by-level";
import { viewProgress } from "../skills/view-progress";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { classDashboard } from "./class-dashboard";
import { listPrompts } from "./list-prompts";
import { studentReport } from "./student-report";
import { sumOf, writeGame } from "./written-history";

useTestDatabase();

let teacher, classId, ada, ben;
let minute = 0;

function answered(question, right: number, wrong = 0, more = {}) {
  const answer = rightNumber(question);
  return Array.from({ length: right + wrong }, (_, index) => ({
    at: new Date(Date.UTC(2026, 2, 2, 12, minute++)).toISOString(),
    question,
    answers: index < right ? [answer] : [answer + 1, answer],
    ...more,
  }));
}

/*
 *        Adding     Subtracting   Multiplying   Not counted
 *   Ada                           19 of 20      3 for placement
 *   Ben  40 of 40   2 of 4                      1 after a worked answer
 */
beforeAll(async () => {
  teacher = await makeTeacher();
  classId = (await makeClass(teacher, { timeZone: "UTC" })).id;
  ada = await makeStudent(classId, { givenName: "Ada" });
  ben = await makeStudent(classId, { givenName: "Ben" });
  await writeGame(ada, { preset: "timesStones" }, [
    ...answered({ ...takeAway(13, 8), placement: true }, 1, 2),
    ...answered(times(7, 8), 19, 1),
  ]);
  await writeGame(ben, {}, [
    ...answered(sumOf(4), 20),
    ...answered(sumOf(3, 4), 20),
    ...answered(gap(25, 18), 2, 2),
    ...answered(gap(25, 18), 1, 0, { counted: false }),
  ]);
});

const recordsOf = async (kind: string) =>
  parse(await (await exportClass(teacher, classId, kind, { mark: "accuracy" })).text(), { columns: true });

test("the class's headline pools its arithmetic, and lists the same prompts that it counts", async () => {
  const { parts } = await classDashboard(teacher, classId, {});
  expect(figuresShown(parts)).toEqual(["arithmetic", "adding", "subtracting", "multiplying", undefined]);
  expect(countIn(parts, "arithmetic")).toEqual({ right: 61, asked: 64 });
  const { filter } = readPromptFilter({ part: "arithmetic", only: "missed" });
  const { count, prompts } = await listPrompts(teacher, classId, filter);
  expect(count).toEqual({ right: 61, asked: 64 });
  expect(prompts.filter(({ counted }) => counted)).toHaveLength(3);
  expect((await listPrompts(teacher, classId, { part: "multiplying" })).prompts).toHaveLength(20);
});

test("placement is in no accuracy, level, time or mistake, and a game says how much of it there was", async () => {
  const { parts, student, kinds, unexplained, games } = await studentReport(teacher, classId, ada.id);
  expect(figuresShown(parts)).toEqual(["multiplying", undefined]);
  expect(student.levels.subtractWithin20.asked).toBe(0);
  expect([...kinds.keys()]).toEqual(["times"]);
  expect(unexplained).toMatchObject({ wrong: 1 });
  expect(games).toMatchObject([{ name: "Times stones", right: 19, asked: 20, placement: 3, score: null }]);
});

test("seating by level puts a child who only multiplies above one who is secure in two adding skills", async () => {
  expect(await orderByLevel([ben.id, ada.id])).toEqual([ada.id, ben.id]);
});

test("exports hold the new parts, and say why a prompt is not counted", async () => {
  expect(await recordsOf("students")).toMatchObject([
    { "Overall: asked": "20", "Multiplying: accuracy %": "95", "Subtracting: accuracy %": "" },
    { "Adding: asked": "40", "Subtracting: right": "2", "Subtracting: asked": "4", "Signs in as": "Ben" },
  ]);
  const uncounted = (await recordsOf("attempts")).filter((row) => row.Try === "1" && row["Why not counted"]);
  expect(uncounted.map((row) => [row.Part, row["Counts as asked"], row["Why not counted"]])).toEqual([
    ...Array(3).fill(["Subtracting", "0", "placement on the path"]),
    ["Subtracting", "0", "a worked answer gave it away"],
  ]);
});

test("a child alone is asked the gap to the score to beat that their page shows", async () => {
  const room = await makeClass(teacher);
  const child = await makeStudent(room.id);
  const assignment = await makeAssignment(room.id, { rules: { gap: true, rounds: 3 } });
  const { id } = await startTable(child, { assignmentId: assignment.id });
  const { scoreToBeat } = await viewTable(child, id);
  const gaps = (await playTable(child, id)).prompts.filter(({ part }) => part === "subtracting");
  expect(gaps).toHaveLength(3);
  for (const { question } of gaps)
    expect(question[question.own === "higher" ? "lower" : "higher"]).toBe(scoreToBeat);

  await db().table.update({ where: { id }, data: { preset: "classicSevens" } });
  expect((await studentReport(teacher, room.id, child.id)).games[0].name).toBe("Classic Sevens");
  expect((await viewProgress(child)).bests).toMatchObject([{ preset: "classicSevens" }]);
});

test("a finished game of stones has accuracy, and no score or personal best", async () => {
  const room = await makeClass(teacher);
  const child = await makeStudent(room.id);
  const { id } = await startTable(child, { preset: "takeAwayStones" });
  const { asked, right } = await playTable(child, id, { wrong: (index) => index < 2 });
  const { parts, games } = await studentReport(teacher, room.id, child.id);
  expect(parts.subtracting).toEqual({ asked, right });
  expect(games).toMatchObject([{ status: "finished", score: null, asked, right }]);
  expect((await viewProgress(child)).bests).toEqual([]);
});
