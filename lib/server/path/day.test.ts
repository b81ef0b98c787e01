import { expect, test } from "vitest";
import { sensibleCommand } from "@/lib/engine/step";
import { STONES } from "@/lib/games";
import { FACTS } from "@/lib/tutor/facts";
import { assignmentProgress } from "../assignments/assignment-progress";
import { createAssignment } from "../assignments/create-assignment";
import { closeAssignment } from "../assignments/update-assignment";
import { viewHome } from "../home/view-home";
import { db } from "../platform/db";
import { gameAt } from "../play/game-at";
import { readTable } from "../play/read-table";
import { replayTable } from "../play/replay-table";
import { sendCommand } from "../play/send-command";
import { startTable } from "../play/start-table";
import { replayGame } from "../reports/replay-game";
import { seatClass } from "../seating/seat-class";
import { mergeStudents } from "../students/merge-students";
import { moveStudent } from "../students/move-student";
import { useTestDatabase } from "../testing/database";
import { makePathClass } from "../testing/path-class";
import { playTable, testSurroundings, wireOf } from "../testing/play-table";
import { makeClass, makeStudent } from "../testing/school";
import { readPath } from "./read-path";
import { changePlace } from "./teacher/change-place";

useTestDatabase();

const stored = (id: string) => db().table.findUniqueOrThrow({ where: { id } });
const later = (at: Date, seconds: number) => new Date(at.getTime() + seconds * 1000);

/** Makes the next sensible move at that instant. */
async function move(child, id: string, at: Date, change = {}) {
  const { state } = await readTable(id);
  const wire = { ...wireOf(sensibleCommand(gameAt(state.setup), state)), ...change };
  return sendCommand(
    child.sessionId,
    id,
    wire,
    testSurroundings(at.getTime() % 1000, () => at.getTime()),
  );
}

const placeAt = (studentId: string, stage: number) =>
  db().pathPlace.upsert({
    where: { studentId },
    create: { studentId, stage, reason: "teacher", held: true, since: new Date() },
    update: { stage, reason: "teacher", held: true, since: new Date(), revision: { increment: 1 } },
  });

test("a day is stones, then the game that the child picks, and after that play is free", async () => {
  const { child, assignmentId, classId, on, start, play, card } = await makePathClass({ grade: 0 });
  expect(await card(on(0))).toMatchObject({
    complete: false,
    done: 0,
    path: { next: "stones", begun: false },
  });
  const [first, second] = await Promise.all([start(on(0), { seating: "bot" }), start(on(0))]);
  expect(second).toBe(first);
  expect(await stored(first)).toMatchObject({ game: STONES, seating: "solo", assignmentId });

  await play(on(0));
  const { complete, path } = await card(on(0, 15));
  expect([complete, path.next, path.games.length]).toEqual([false, "game", 2]);
  const game = await start(on(0, 15), { choice: 1, seating: "bot" });
  expect(await stored(game)).toMatchObject({ preset: path.games[1].preset, seating: "bot", dice: "fair" });
  expect((await readTable(game)).state.setup.rules.diceCount).toBe(path.games[1].dice.length);
  expect(await start(on(0, 15), { choice: 0, seating: "solo" })).toBe(game);
  expect((await card(on(0, 15))).face).toEqual(path.games[1]);

  await playTable(child, game, { at: on(0, 15) });
  expect(await card(on(0, 16))).toMatchObject({ complete: true, done: 2, goal: 2, path: { next: "done" } });
  expect(await stored(await start(on(0, 16)))).toMatchObject({ assignmentId: null, pathMinutes: null });
  expect(await card(on(1))).toMatchObject({ complete: false, done: 0, path: { next: "stones" } });
  const [{ students }] = await assignmentProgress(classId, on(3));
  expect(students[0].days).toEqual({ met: 1, asked: 3 });
  for (const table of [await stored(first), await stored(game)])
    expect((await replayTable(table)).at(-1).state).toEqual(table.state);
});

test("placement is stored and remembered, and is in no accuracy", async () => {
  const { child, on, play } = await makePathClass({ grade: 3 });
  const studentId = child.id;
  await play(on(0), { prompts: 4 });
  expect(await db().prompt.count({ where: { studentId, placement: true, counted: false } })).toBe(4);
  expect(await db().dailyTotal.count({ where: { studentId } })).toBe(0);
  expect((await db().factMemory.aggregate({ where: { studentId }, _sum: { asked: true } }))._sum.asked).toBe(
    4,
  );
});

test("a child who is always right is placed, and moves on with nothing from the teacher", async () => {
  const { child, on, play } = await makePathClass({ grade: 0, minutes: 15 });
  const place = () => db().pathPlace.findUnique({ where: { studentId: child.id } });
  await play(on(0), { wrong: (_, question) => question.kind === "takeAway" });
  await play(on(1), { wrong: (_, question) => question.kind === "takeAway" });
  expect(await place()).toMatchObject({ stage: 2, reason: "placed" });
  for (let day = 2; day < 12 && (await place()).stage === 2; day++) await play(on(day));
  expect(await place()).toMatchObject({ reason: "movedOn" });
}, 60_000);

test("the day ends at the first turn's end after its minutes, and the game goes on tomorrow", async () => {
  const { child, on, start, play, card } = await makePathClass({ grade: 3, minutes: 5 });
  await placeAt(child.id, 11);
  await play(on(0));
  const id = await start(on(0, 15));
  const day = () => db().pathDay.findFirstOrThrow({ where: { studentId: child.id } });
  const afterStones = (await day()).activeMs;

  // An hour away from the table is not active time.
  let at = on(0, 16);
  await move(child, id, at);
  expect((await day()).activeMs).toBe(afterStones);

  for (let next = "game"; next === "game";) {
    const turns = (await readTable(id)).state.board.turnsPlayed;
    const { view } = await move(child, id, (at = later(at, 50)));
    const turnEnded = (await readTable(id)).state.board.turnsPlayed > turns;
    next = view.path.next;
    expect(next).toBe(turnEnded && (await day()).activeMs >= 300_000 ? "done" : "game");
  }
  expect(await stored(id)).toMatchObject({ status: "playing" });
  expect((await card(at)).complete).toBe(true);

  expect((await play(on(1))).id).not.toBe(id);
  expect((await card(on(1, 15))).path).toEqual({ next: "game", begun: true, games: [] });
  expect(await start(on(1, 15))).toBe(id);
});

test("a finished game that the teacher seated is the day's game, but one that the children began is not", async () => {
  const { teacher, classId, child, on, play, card } = await makePathClass();
  const friend = await makeStudent(classId);
  const { pictures } = await db().student.findUniqueOrThrow({ where: { id: friend.id } });
  const own = await startTable(child, { preset: "make5", partners: [{ studentId: friend.id, pictures }] });
  await playTable(child, own.id);
  expect((await card(new Date())).done).toBe(0);

  const seating = { preset: "make5", rules: { rounds: 1 }, tables: [[child.id, friend.id]] };
  await playTable([child, friend], (await seatClass(teacher, classId, seating)).tableIds[0]);
  expect(await card(on(0))).toMatchObject({ done: 1, complete: false, path: { next: "stones" } });
  await play(on(0));
  expect((await card(on(0, 15))).complete).toBe(true);
});

test("stones that run past midnight count for the new day", async () => {
  const { on, play, card } = await makePathClass();
  await play(on(0, 23.99));
  expect((await card(on(1, 1))).path.next).toBe("game");
});

test("yesterday's unfinished stones give way to today's, and an answer to them still counts", async () => {
  const { child, on, start, play } = await makePathClass();
  const { id } = await play(on(0), { prompts: 3 });
  await move(child, id, on(0, 15));
  const { state } = await readTable(id);
  const waiting = wireOf(sensibleCommand(gameAt(state.setup), state));
  expect(await start(on(0, 20))).toBe(id);
  expect(await start(on(1))).not.toBe(id);
  expect((await stored(id)).status).toBe("ended");
  const surroundings = testSurroundings(1, () => on(1).getTime());
  const { outcome, view } = await sendCommand(child.sessionId, id, waiting, surroundings);
  expect([outcome, view.path.next]).toMatchObject([{ type: "right", late: true }, "stones"]);
  expect(await db().prompt.count({ where: { tableId: id } })).toBe(4);
});

test("the last stones of yesterday, on a page that stayed open, do not use up today's", async () => {
  const { child, on, play, card } = await makePathClass({ minutes: 5 });
  const { id } = await play(on(0), { prompts: 10 });
  await playTable(child, id, { at: on(1) });
  expect((await stored(id)).status).toBe("finished");
  expect((await card(on(1, 15))).path).toMatchObject({ next: "stones", begun: false });
});

test("a game begun at a higher stage can be finished that day, and gives way on the next", async () => {
  const { teacher, classId, child, on, start, play, card } = await makePathClass({ grade: 3, minutes: 15 });
  await changePlace(teacher, child.id, { stage: 12 }, on(-1));
  await play(on(0));
  const { id } = await play(on(0, 15), { prompts: 1 });
  await changePlace(teacher, child.id, { stage: 3 }, on(0, 16));
  await createAssignment(teacher, classId, { path: true, minutes: 5 });
  expect(await start(on(0, 17))).toBe(id);
  expect((await stored(id)).pathMinutes).toBe(5);
  await play(on(1));
  expect((await card(on(1, 15))).path.games).toHaveLength(2);
  expect((await stored(id)).status).toBe("ended");
  expect(JSON.stringify(await replayGame(teacher, classId, id))).not.toContain("A teacher");
});

test("a last stage of the child's own survives a merge, and does not hold them back in a later class", async () => {
  const { teacher, classId, child, on } = await makePathClass({ grade: 0 });
  const twin = await makeStudent(classId);
  await changePlace(teacher, child.id, { stage: 1 });
  await changePlace(teacher, twin.id, { stage: 7 });
  await mergeStudents(teacher, child.id, twin.id);
  expect(await readPath(child.id, on(0))).toMatchObject({ place: { stage: 7 }, lastStage: 7 });
  await moveStudent(teacher, child.id, (await makeClass(teacher, { grade: 3 })).id);
  expect(await readPath(child.id, on(0))).toMatchObject({ place: { stage: 7 }, lastStage: 12 });
});

test("a miss is hasty by the server's time, not by the time left after the question was read aloud", async () => {
  const { child, on, start } = await makePathClass();
  const id = await start(on(0));
  let at = on(0);
  for (const seconds of [1, 4]) {
    await move(child, id, at);
    await move(child, id, (at = later(at, seconds)), {
      milliseconds: 500,
      entry: { type: "number", typed: "99" },
    });
    await move(child, id, at);
  }
  expect(await db().pathDay.findMany({ where: { studentId: child.id } })).toMatchObject([
    { stones: 2, right: 0, hasty: 1 },
  ]);
});

test("a change of stage in mid-walk takes effect at the next stone", async () => {
  const { child, on, play } = await makePathClass({ grade: 3 });
  await placeAt(child.id, 1);
  const before = await play(on(0), { prompts: 5 });
  await placeAt(child.id, 10);
  const after = await play(on(0, 15));
  expect(after.id).toBe(before.id);
  expect(before.prompts.map(({ question }) => question.kind)).not.toContain("times");
  expect(after.prompts.map(({ question }) => question.kind)).toContain("times");
});

test("a game of the path can be finished after the path is closed", async () => {
  const { teacher, child, assignmentId, on, play } = await makePathClass();
  const { id } = await play(on(0), { prompts: 2 });
  await closeAssignment(teacher, assignmentId, true);
  expect(await viewHome(child)).toMatchObject({ assignments: [], tables: [{ id, face: { title: null } }] });
  await playTable(child, id, { at: on(0, 15) });
  expect((await stored(id)).status).toBe("finished");
});

test("the device's time for an answer is kept, but never more than the server saw", async () => {
  const { child, on, start } = await makePathClass();
  const id = await start(on(0));
  let at = on(0);
  for (const milliseconds of [1200, 90_000, undefined]) {
    await move(child, id, at);
    await move(child, id, (at = later(at, 4)), { milliseconds });
  }
  const prompts = await db().prompt.findMany({ where: { tableId: id }, orderBy: { number: "asc" } });
  expect(prompts.map(({ milliseconds }) => milliseconds)).toEqual([1200, 4000, 4000]);
});

test("a stone that the browser names is not taken", async () => {
  const { child, on, start } = await makePathClass({ grade: 0 });
  const id = await start(on(0));
  const stone = { fact: FACTS.at(-1), reversed: false, pips: true, placement: false, closing: true };
  const { view } = await move(child, id, on(0), { stone });
  expect(view.prompt.asked.kind).toBe("addLeft");
});

test("the path takes no partners", async () => {
  const { on, start } = await makePathClass();
  await expect(start(on(0), { seating: "sharedDevice" })).rejects.toThrow("alone or against the computer");
});
