import { beforeAll, expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/seeded";
import {
  addLeft,
  addStep,
  addToTotal,
  missingPartner,
  scoreCategory,
  typed,
} from "@/lib/games/test-questions";
import { range } from "@/lib/reports/guessing";
import { diagnose, type Question } from "@/lib/tutor/prompts";
import { db } from "../platform/db";
import { startTable } from "../play/start-table";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { classMistakes } from "./class-skills";
import { listPrompts } from "./list-prompts";
import { studentReport } from "./student-report";
import { writeGame } from "./written-history";

useTestDatabase();

const random = seededRandom(1);
const upTo = (last: number) => 1 + Math.floor(random() * last);
const minute = (index: number) => new Date(Date.UTC(2026, 2, 9, 12, index)).toISOString();

async function classroom() {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  async function child(givenName: string, prompts: [Question, ...number[]][]) {
    const student = await makeStudent(classId, { givenName });
    await writeGame(
      student,
      {},
      prompts.map(([question, ...answers], index) => ({ at: minute(index), question, answers })),
    );
    return student;
  }
  /** Sums of two dice from 2 to 6, each answered in this way. */
  const adder = (name: string, count: number, answers: (a: number, b: number) => number[]) =>
    child(
      name,
      range(1, count).map(() => {
        const [a, b] = [upTo(5) + 1, upTo(5) + 1];
        return [addLeft(a, b), ...answers(a, b)];
      }),
    );
  return { teacher, classId, child, adder };
}

let room: Awaited<ReturnType<typeof classroom>>;
const ids: Record<string, string> = {};
beforeAll(async () => {
  room = await classroom();
  for (const number of range(1, 6))
    await room.adder(`Guesser ${number}`, 40, () => [upTo(12) - 1, upTo(12) - 1]);
  ids.ada = (await room.adder("Ada", 15, (a, b) => [a + b - 1, a + b + 1, a + b])).id;
  await room.adder("Ben", 50, (a, b) => [a + b + 1, a + b]);
  ids.cy = (await room.adder("Cy", 15, (a, b) => [b, a + b])).id;
  await room.adder("Dee", 15, (a, b) => [b + 1, a + b]);
  await room.adder("Eli", 15, (a, b) => [a + b]);
  await room.adder("Flo", 3, (a, b) => [a + b + 1, a + b]);
});

test("children with a habit are given it and no other, the most widely shared first", async () => {
  const { mistakes } = await classMistakes(room.teacher, room.classId);
  expect(mistakes).toMatchObject([
    {
      mistake: "offByOne",
      students: [
        { name: "Ben", prompts: 50, firstTries: 40 },
        { name: "Ada", prompts: 15, firstTries: 15 },
      ],
    },
    { mistake: "repeatedAddend", students: [{ name: "Cy" }] },
    { mistake: "numberAfterAddend", students: [{ name: "Dee", prompts: 15 }] },
  ]);
});

test("children who guess are said to be guessing, and three fits are no pattern", async () => {
  const { unexplained } = await classMistakes(room.teacher, room.classId);
  expect(unexplained.map(({ name, mayBeGuessing }) => [name, mayBeGuessing]).sort()).toEqual([
    ["Flo", false],
    ...range(1, 6).map((number) => [`Guesser ${number}`, true]),
  ]);
});

test("a student's report has the latest examples, and says when two mistakes cannot be told apart", async () => {
  expect(await studentReport(room.teacher, room.classId, ids.ada)).toMatchObject({
    mistakes: [{ mistake: "offByOne", orElse: [], examples: [{ number: 14 }, { number: 13 }] }],
    unexplained: null,
  });
  const { mistakes } = await studentReport(room.teacher, room.classId, ids.cy);
  expect(mistakes).toMatchObject([{ mistake: "repeatedAddend", orElse: ["leftOutDie"] }]);
});

test.each(["repeatedAddend", "numberAfterAddend"] as const)(
  "the list for %s finds attempts that were stored without that name",
  async (mistake) => {
    const { teacher, classId, child } = await classroom();
    const questions = [
      addLeft(3),
      addLeft(1, 5),
      addLeft(6, 4, 2),
      addStep([4, 3, 2], 2),
      addToTotal(7, 3),
      missingPartner(3, 7),
      scoreCategory("fives", [3, 4, 5, 5, 5]),
      scoreCategory("fours", [3, 4, 5, 5, 5]),
      scoreCategory("yacht", [3, 4, 5, 5, 5]),
    ];
    const prompts = questions.flatMap((question) =>
      range(1, 8).map((value): [Question, number] => [question, value]),
    );
    const { id } = await child("Gus", prompts);
    await db().attempt.updateMany({ where: { prompt: { studentId: id } }, data: { mistakes: [] } });
    const fitting = prompts.flatMap(([question, value], number) =>
      diagnose(question, typed(value)).includes(mistake) ? number : [],
    );
    const listed = await listPrompts(teacher, classId, { mistake });
    expect(fitting.length).toBeGreaterThan(8);
    expect(listed.prompts.map(({ number }) => number).reverse()).toEqual(fitting);
  },
);

test("the page follows each new answer, though it keeps what it has weighed", async () => {
  const { teacher, classId } = await classroom();
  const child = await makeStudent(classId);
  const { id } = await startTable(child, { preset: "classicSevens" });
  for (const wrong of [1, 2]) {
    await playTable(child, id, { prompts: 1, wrong: () => true });
    expect((await classMistakes(teacher, classId)).unexplained).toMatchObject([{ wrong }]);
  }
});
