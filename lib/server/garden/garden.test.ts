import { describe, expect, test } from "vitest";
import { currentPrompt } from "@/lib/engine/prompts";
import { sensibleCommand } from "@/lib/engine/step";
import { asksNumber, rightNumber } from "@/lib/tutor/prompts";
import { viewProjector } from "../board/view-projector";
import { updateClass } from "../classes/update-class";
import { viewHome } from "../home/view-home";
import { db } from "../platform/db";
import { gameAt } from "../play/game-at";
import { readTable } from "../play/read-table";
import { sendCommand } from "../play/send-command";
import { startTable } from "../play/start-table";
import { viewTable } from "../play/view-table";
import { eraseStudents } from "../privacy/erase";
import { exportStudent } from "../privacy/export-student";
import { seatClass } from "../seating/seat-class";
import { mergeStudents } from "../students/merge-students";
import { moveStudent } from "../students/move-student";
import { removeStudent } from "../students/remove-student";
import { updateStudent } from "../students/update-student";
import { useTestDatabase } from "../testing/database";
import { makePathClass } from "../testing/path-class";
import { testSurroundings, wireOf } from "../testing/play-table";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { chooseCharacter, placeThing } from "./change-garden";
import { viewGarden } from "./view-garden";

useTestDatabase();

const DAY_MS = 86_400_000;
const daysAgo = (days) => new Date(Date.now() - days * DAY_MS);
const presentsOf = ({ id }) => db().present.count({ where: { studentId: id } });

async function makeRoom() {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  return { teacher, classId, child: await makeStudent(classId, { createdAt: daysAgo(30) }) };
}

async function playGame(child, start, playing = {}) {
  const { id } = await startTable(child, start, playing.at);
  await playTable(child, id, playing);
}

async function playShortGame(child, at) {
  const { id } = await makeAssignment(child.classId, { preset: "littleYacht", rules: { card: "numbers" } });
  await playGame(child, { assignmentId: id }, { at });
}

/** Gives each number question the wrong answers that `wrong` makes, `ms` apart, until the worked answer is shown. */
async function playBadly(child, tableId, { wrong, ms }) {
  let time = Date.now();
  const surroundings = testSurroundings(1, () => (time += ms / 2));
  for (;;) {
    const { state } = await readTable(tableId);
    const game = gameAt(state.setup);
    const command = sensibleCommand(game, state);
    if (!command) return;
    const question = currentPrompt(game, state)?.question;
    const value = question && asksNumber(question) && command.step < 3 ? wrong(rightNumber(question)) : null;
    const sent = value === null ? command : { ...command, answer: { type: "number", value } };
    await sendCommand(child.sessionId, tableId, wireOf(sent), surroundings);
  }
}

describe("a present", () => {
  test("comes with the path's finished day, once, however often the garden is looked at", async () => {
    const { child, play, on } = await makePathClass({ minutes: 5 });
    await play(on(0));
    expect(await viewGarden(child, on(0, 15))).toMatchObject({
      waiting: 0,
      earnedToday: false,
      triesOwed: 0,
    });
    await play(on(0, 15));
    const views = await Promise.all([1, 2, 3].map(() => viewGarden(child, on(0, 16))));
    expect(views).toMatchObject([1, 2, 3].map(() => ({ waiting: 1, earnedToday: true })));
    await play(on(0, 17));
    expect(await viewGarden(child, on(1))).toMatchObject({ waiting: 1, earnedToday: false });
  });

  test("comes with an assigned game, a free one, or the day's questions", async () => {
    const { classId, child } = await makeRoom();
    await playShortGame(child, daysAgo(3));
    await playGame(child, { preset: "make5" }, { at: daysAgo(2) });
    const daily = await makeAssignment(classId, { preset: "addingStones", questionsPerDay: 5 });
    await playGame(child, { assignmentId: daily.id }, { prompts: 4 });
    expect(await viewGarden(child)).toMatchObject({ waiting: 2, earnedToday: false });
    await playGame(child, { assignmentId: daily.id }, { prompts: 1 });
    expect(await viewGarden(child)).toMatchObject({ waiting: 3, earnedToday: true });
  });

  test.each([
    ["thinks, and is wrong every time", { wrong: (right) => right + 1, ms: 6000 }, true],
    ["guesses", { wrong: (right) => right + 1, ms: 800 }, false],
    ["slowly types zeros", { wrong: () => 0, ms: 6000 }, false],
  ])("for a child who %s", async (_, habit, earnedToday) => {
    const { child } = await makeRoom();
    await playBadly(child, (await startTable(child, { preset: "classicSevens" })).id, habit);
    expect(await viewGarden(child)).toMatchObject({ earnedToday, triesOwed: earnedToday ? 0 : 10 });
    await playGame(child, { preset: "addingStones" }, { prompts: 10 });
    expect(await viewGarden(child)).toMatchObject({ earnedToday: true, waiting: 1, triesOwed: 0 });
  });

  test("is opened once by a choice that is sent twice, and by none that is not on offer", async () => {
    const { child } = await makeRoom();
    await playShortGame(child, daysAgo(1));
    await playShortGame(child);
    const { offers } = await viewGarden(child);
    await expect(placeThing(child, { thing: "rocket", part: 0, spot: 2 })).rejects.toMatchObject({
      status: 409,
    });
    const placed = { ...offers[1], spot: 2 };
    await Promise.all([placeThing(child, placed), placeThing(child, placed)]);
    expect(await viewGarden(child)).toMatchObject({
      waiting: 1,
      latest: placed,
      parts: [{ things: [{ thing: placed.thing, spot: 2 }] }],
    });
  });
});

test("a known fact blooms, a miss does not wilt it, and moving on opens a part", async () => {
  const { child, play, on } = await makePathClass({ minutes: 5, grade: 0 });
  await db().pathPlace.create({ data: { studentId: child.id, stage: 1, reason: "movedOn" } });
  let day = 0;
  for (; (await db().pathPlace.findFirst({ where: { studentId: child.id } })).stage === 1; day++)
    await play(on(day));
  const { parts } = await viewGarden(child, on(day));
  expect(parts).toHaveLength(2);
  expect(parts.flatMap(({ flowers }) => flowers).length).toBeGreaterThanOrEqual(10);
  await play(on(day), { wrong: () => true });
  expect((await viewGarden(child, on(day, 15))).parts).toEqual(parts);
});

test("a garden goes with a move, a merge, the export and deletion", async () => {
  const { teacher, classId, child } = await makeRoom();
  const twin = await makeStudent(classId);
  await chooseCharacter(twin, { character: "panda" });
  for (const days of [3, 2]) await playShortGame(twin, daysAgo(days));
  const placed = { ...(await viewGarden(twin)).offers[2], spot: 9 };
  await placeThing(twin, placed);
  // Nobody has looked at this record's garden, so its days are found after the merge.
  for (const days of [5, 2]) await playShortGame(child, daysAgo(days));
  await mergeStudents(teacher, child.id, twin.id);
  expect(await viewHome(child)).toMatchObject({ character: "panda", garden: { waiting: 2, latest: placed } });

  await moveStudent(teacher, child.id, (await makeClass(teacher, { timeZone: "Pacific/Kiritimati" })).id);
  let text = "";
  for await (const piece of await exportStudent(teacher, child.id)) text += piece;
  const { student, garden } = JSON.parse(text);
  expect([student.character, garden.presents.map((present) => present.placed)]).toEqual([
    "panda",
    [null, placed, null],
  ]);

  await db().$transaction((tx) => eraseStudents(tx, [child.id]));
  expect([await presentsOf(child), await db().garden.count({ where: { studentId: child.id } })]).toEqual([
    0, 0,
  ]);
});

test("the class's goal counts every child's days, also a removed child's, and names nobody", async () => {
  const { teacher, classId, child } = await makeRoom();
  const other = await makeStudent(classId, { givenName: "Zora" });
  for (const [who, at] of [[child, daysAgo(2)], [child], [other]]) await playShortGame(who, at);
  await removeStudent(teacher, other.id);
  const view = await viewProjector(teacher, classId);
  expect(view.daysFinished).toBe(3);
  expect(JSON.stringify(view)).not.toMatch(new RegExp(`Zora|Kim|${child.id}`));
});

test("partners see each other's characters, but not each other's calm mode", async () => {
  const { teacher, classId, child } = await makeRoom();
  const partner = await makeStudent(classId, { character: "frog" });
  await updateStudent(teacher, partner.id, { calm: true });
  const {
    tableIds: [tableId],
  } = await seatClass(teacher, classId, {
    preset: "make5",
    seating: "ownDevices",
    tables: [[child.id, partner.id]],
  });
  expect(await viewTable(child, tableId)).toMatchObject({
    characters: [null, "frog"],
    calm: false,
    silent: false,
  });
  expect(await viewTable(partner, tableId)).toMatchObject({ calm: true, silent: true });

  await updateClass(teacher, classId, { sounds: false });
  expect([(await viewTable(child, tableId)).silent, (await viewHome(child)).silent]).toEqual([true, true]);
});
