import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/seeded";
import { factStates } from "@/lib/path/fact-state";
import { db } from "../platform/db";
import { readTable } from "../play/read-table";
import { rebuildSummaries } from "../play/rebuild-summaries";
import { sendCommand } from "../play/send-command";
import { startTable } from "../play/start-table";
import { mergeStudents } from "../students/merge-students";
import { moveStudent } from "../students/move-student";
import { useTestDatabase } from "../testing/database";
import { makePathClass } from "../testing/path-class";
import { playTable, testSurroundings } from "../testing/play-table";
import { makeAssignment, makeClass, makeStudent } from "../testing/school";
import { rememberSql } from "./fact-memory";
import { readPath } from "./read-path";

useTestDatabase();

const memoryOf = (studentId: string) =>
  db().factMemory.findMany({ where: { studentId }, orderBy: { fact: "asc" } });

async function expectEqualToRebuilt(studentId: string) {
  const kept = await memoryOf(studentId);
  await db().$transaction((tx) => rebuildSummaries(tx, [studentId]));
  expect(await memoryOf(studentId)).toEqual(kept);
  const prompts = await db().prompt.count({
    where: { studentId, fact: { not: null }, OR: [{ counted: true }, { placement: true }] },
  });
  expect(kept.reduce((sum, { asked }) => sum + asked, 0)).toBe(prompts);
  expect(prompts).toBeGreaterThan(0);
}

test("the write's SQL and `remember` agree on any run of first tries", async () => {
  const { child, on, play } = await makePathClass();
  const { id: tableId } = await play(on(0), { prompts: 1 });
  const model = await db().prompt.findFirstOrThrow({ where: { tableId } });
  const random = seededRandom(14);
  for (let number = 2; number < 400; number++) {
    const tried = {
      firstTry: random() < 0.85,
      numerals: random() < 0.7,
      counted: random() < 0.95,
      placement: false,
    };
    const milliseconds = random() < 0.1 ? null : Math.floor(random() * 8) * 500;
    const at = on(1 + Math.floor(number / 20), number % 20);
    await db().prompt.create({
      data: { ...model, ...tried, number, fact: Math.floor(random() * 20), milliseconds, at },
    });
    const row = `(SELECT * FROM "Prompt" WHERE "tableId" = $1::uuid AND number = $2)`;
    await db().$executeRawUnsafe(rememberSql(row), tableId, number);
    if (number % 40 === 0) await expectEqualToRebuilt(child.id);
  }
});

test("every game feeds the memory, which equals its rebuild, also after a merge and a move", async () => {
  const { teacher, classId, assignmentId, child, on, play } = await makePathClass({ grade: 1, minutes: 5 });
  const twin = await makeStudent(classId);
  const wrong = (index: number) => index % 5 === 3;
  for (let day = 0; day < 3; day++) {
    await play(on(day, 9), { wrong });
    await play(on(day, 22), { wrong, seed: day });
    const { id } = await startTable(twin, { assignmentId }, on(day, 12));
    await playTable(twin, id, { at: on(day, 12) });
  }
  await expectEqualToRebuilt(child.id);
  expect(
    await db().prompt.groupBy({ by: ["game"], where: { studentId: child.id, fact: { not: null } } }),
  ).not.toHaveLength(1);

  const stonesOf = async (ids: string[]) =>
    (await db().pathDay.aggregate({ where: { studentId: { in: ids } }, _sum: { stones: true } }))._sum.stones;
  const stones = await stonesOf([child.id, twin.id]);
  const further = await db().pathPlace.aggregate({
    where: { studentId: { in: [child.id, twin.id] } },
    _max: { stage: true },
  });
  await mergeStudents(teacher, child.id, twin.id);
  await expectEqualToRebuilt(child.id);
  expect(await stonesOf([child.id])).toBe(stones);
  const { place } = await readPath(child.id, on(3));
  expect(place.stage).toBe(further._max.stage);

  const { timeZone } = await db().class.findUniqueOrThrow({ where: { id: classId } });
  const elsewhere = await makeClass(teacher, {
    timeZone: timeZone.includes("-") ? "Etc/GMT+11" : "Etc/GMT-13",
  });
  await moveStudent(teacher, child.id, elsewhere.id);
  await expectEqualToRebuilt(child.id);
  expect((await readPath(child.id, on(3))).place).toEqual(place);
}, 60_000);

test("a hint that was never shown leaves no miss in the memory, nor in the day", async () => {
  const { child, on, start } = await makePathClass();
  const id = await start(on(0));
  const send = (command) => sendCommand(child.sessionId, id, { seat: 0, ...command }, testSurroundings());
  await send({ id: "the-roll", type: "roll", version: (await readTable(id)).state.version });
  await send({ id: "the-hint", type: "hint", prompt: 1, step: 0 });
  expect(await memoryOf(child.id)).toMatchObject([{ asked: 1, lastRight: false }]);
  await send({ id: "unseen-1", type: "hintUnseen", hintId: "the-hint" });
  expect(await memoryOf(child.id)).toEqual([]);
  expect((await readPath(child.id, new Date())).days).toEqual([]);
});

test.each([
  ["pips", "learning"],
  ["numerals", "known"],
] as const)(
  "facts that are right in Sevens on two days, with dice as %s, are %s",
  async (diceStyle, state) => {
    const { classId, on } = await makePathClass();
    const child = await makeStudent(classId, { diceStyle });
    const { id: assignmentId } = await makeAssignment(classId, { preset: "make5" });
    for (const at of [on(0), on(1)])
      await playTable(child, (await startTable(child, { assignmentId })).id, { at });
    const { facts, supports } = await readPath(child.id, on(1));
    expect(new Set([...facts.keys()].map(factStates(facts, { ...supports, quickOff: true })))).toEqual(
      new Set([state]),
    );
  },
);
