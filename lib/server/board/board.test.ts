import { randomUUID } from "node:crypto";
import { afterEach, expect, it, vi } from "vitest";
import { endSessionsOf } from "../accounts/sessions";
import { unlockStudent } from "../accounts/locks";
import { countTry, studentKey, THROTTLE } from "../accounts/throttle";
import { assignmentsOfStudent } from "../assignments/assignments-of-student";
import { pauseClass } from "../classes/pause-class";
import { db } from "../platform/db";
import { createTable } from "../play/create-table";
import { sendCommand } from "../play/send-command";
import { startTable } from "../play/start-table";
import { viewTable } from "../play/view-table";
import { viewSeating } from "../seating/view-seating";
import { useTestDatabase } from "../testing/database";
import { testSurroundings } from "../testing/play-table";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { viewBoard } from "./view-board";
import { viewProjector } from "./view-projector";

useTestDatabase();
afterEach(() => vi.useRealTimers());

async function lesson() {
  const teacher = await makeTeacher();
  const { id } = await makeClass(teacher);
  const tiles = async (minutesOn = 0) =>
    (await viewBoard(teacher, id, new Date(Date.now() + minutesOn * 60_000))).tiles;
  const statuses = async (minutesOn?) =>
    (await tiles(minutesOn)).map(({ name, status }) => `${name} ${status}`);
  return { teacher, id, tiles, statuses, child: (givenName) => makeStudent(id, { givenName }) };
}

/** Sends commands five seconds apart, with these dice for every roll. */
function sender(child, tableId, faces) {
  let time = Date.now();
  const surroundings = { ...testSurroundings(1, () => time), dice: () => faces };
  return async (command) => {
    time += 5000;
    const sent = { id: randomUUID(), seat: 0, ...command };
    return (await sendCommand(child.sessionId, tableId, sent, surroundings)).view;
  };
}

it("puts those who need the teacher first, with the dice and answers of a child who is stuck", async () => {
  const { teacher, id, tiles, statuses, child } = await lesson();
  const assignment = await makeAssignment(id);
  const start = async (student) => (await startTable(student, { assignmentId: assignment.id })).id;
  const [ada, ben, cleo, dev, eli] = await Promise.all(["Ada", "Ben", "Cleo", "Dev", "Eli"].map(child));
  await playTable(ada, await start(ada));
  await playTable(ben, await start(ben), { prompts: 4, wrong: (index) => index === 0 });
  await endSessionsOf({ studentId: cleo.id });
  await endSessionsOf({ studentId: eli.id });
  for (let tries = 0; tries <= THROTTLE.freeTries; tries++)
    await countTry(studentKey(eli.id)).catch(() => {});
  const send = sender(dev, await start(dev), [4, 3, 6, 2, 1, 1]);
  await send({ type: "roll", version: 0 });
  await send({ type: "answer", prompt: 1, step: 0, entry: { type: "noneLeft" } });
  await send({ type: "answer", prompt: 1, step: 1, entry: { type: "group", positions: [0, 2] } });

  expect(await statuses()).toEqual([
    "Eli lockedOut",
    "Dev stuck",
    "Ben playing",
    "Ada done",
    "Cleo notSignedIn",
  ]);
  const [, stuck, playing] = await tiles();
  expect(stuck.misses).toMatchObject([
    { question: { dice: [4, 3, 6, 2, 1, 1] }, answers: [{ type: "noneLeft" }, { positions: [0, 2] }] },
  ]);
  expect(playing.today).toEqual({ right: 3, asked: 4 });

  await unlockStudent(teacher, eli.id);
  expect(await statuses(3)).toEqual([
    "Dev stuck",
    "Ben idle",
    "Ada done",
    "Cleo notSignedIn",
    "Eli notSignedIn",
  ]);
});

it("notices a child who takes zero after zero", async () => {
  const { tiles, child } = await lesson();
  const ada = await child("Ada");
  const { id } = await startTable(ada, { preset: "yacht" });
  const send = sender(ada, id, [6, 6, 5, 5, 6]);
  let view = await viewTable(ada, id);
  for (const category of ["ones", "twos", "threes", "fours"]) {
    view = await send({ type: "roll", version: view.version });
    view = await send({ type: "pick", category, version: view.version });
    view = await send({
      type: "answer",
      prompt: view.prompt.number,
      step: 0,
      entry: { type: "number", typed: "0" },
    });
  }
  expect(await tiles()).toMatchObject([{ status: "guessing", detail: "4 zeros in a row" }]);
});

it("calls only the child whose turn it is idle at a table that has stalled", async () => {
  const { id, tiles, child } = await lesson();
  const pair = [await child("Ada"), await child("Ben")];
  const spec = {
    classId: id,
    game: "sevens",
    rules: {},
    seating: "ownDevices",
    studentIds: pair.map((each) => each.id),
  } as const;
  const tableId = await db().$transaction((tx) => createTable(tx, spec));
  const { activeSeat } = (await viewTable(pair[0], tableId)).board;
  expect(await tiles(3)).toMatchObject([
    { studentId: pair[activeSeat].id, status: "idle" },
    { status: "playing", detail: "waiting" },
  ]);
});

it("keeps a partner on the board after a game on a shared device, but not a child who signed out", async () => {
  const { id, statuses, child } = await lesson();
  const [ada, ben] = [await child("Ada"), await child("Ben")];
  await endSessionsOf({ studentId: ben.id });
  const spec = {
    classId: id,
    game: "sevens",
    rules: { rounds: 1 },
    seating: "sharedDevice",
    studentIds: [ada.id, ben.id],
  } as const;
  await playTable(ada, await db().$transaction((tx) => createTable(tx, spec)));
  expect(await statuses()).toEqual(["Ada playing", "Ben playing"]);
  expect(await statuses(11)).toEqual(["Ada idle", "Ben notSignedIn"]);
  await endSessionsOf({ studentId: ada.id });
  expect(await statuses()).toEqual(["Ben playing", "Ada notSignedIn"]);
});

it("counts the same assignments as the child's home page", async () => {
  const { id, tiles, child } = await lesson();
  const ada = await child("Ada");
  const daily = await makeAssignment(id, { questionsPerDay: 3 });
  await makeAssignment(id, { games: 2, dueOn: new Date("2020-01-01") });
  await makeAssignment(id, { questionsPerDay: 3, dueOn: new Date("2020-01-01") });
  await makeAssignment(id, { startsOn: new Date("2099-01-01") });
  await makeAssignment(id, { closedAt: new Date() });
  await makeAssignment(id, { wholeClass: false });
  await playTable(ada, (await startTable(ada, { assignmentId: daily.id })).id, { prompts: 3 });
  expect((await tiles())[0].assignments).toEqual({ completed: 1, assigned: 2 });
  expect(await assignmentsOfStudent(ada.id)).toHaveLength(2);
});

it("gives the projector today's shared count and nothing about any child", async () => {
  const { teacher, id, child } = await lesson();
  const [ada, ben] = [await child("Ada"), await child("Ben")];
  const play = async (student, preset, playing) =>
    playTable(student, (await startTable(student, { preset })).id, playing);
  await play(ada, "make5", { prompts: 5, at: new Date(Date.now() - 86_400_000) });
  await play(ada, "yacht", { prompts: 3 });
  await play(ben, "yacht", { prompts: 3, wrong: (index) => index === 0 });
  const view = await viewProjector(teacher, id);
  expect(view.rightToday).toBe(5);
  expect(Object.keys(view).sort()).toEqual([
    "address",
    "code",
    "daysFinished",
    "link",
    "paused",
    "rightToday",
  ]);
});

it("shows neither page to a student or to another teacher", async () => {
  const { id, child } = await lesson();
  for (const view of [viewBoard, viewProjector]) {
    await expect(view(await child("Ada"), id)).rejects.toMatchObject({ status: 403 });
    await expect(view(await makeTeacher(), id)).rejects.toMatchObject({ status: 404 });
  }
});

it("does not wait for daily questions on a day off", async () => {
  const { id, statuses, child } = await lesson();
  const ada = await child("Ada");
  await makeAssignment(id, { questionsPerDay: 50 });
  const game = await makeAssignment(id, { rules: { rounds: 1 } });
  await playTable(ada, (await startTable(ada, { assignmentId: game.id })).id);
  expect(await statuses()).toEqual(["Ada playing"]);
  await db().class.update({ where: { id }, data: { schoolDays: [] } });
  expect(await statuses()).toEqual(["Ada done"]);
});

/** Ada and Ben on their own devices, where it is `active`'s turn. */
async function pairAtTable() {
  const room = await lesson();
  const pair = [await room.child("Ada"), await room.child("Ben")];
  const studentIds = pair.map((each) => each.id);
  const spec = { classId: room.id, game: "sevens", rules: {}, seating: "ownDevices", studentIds } as const;
  const tableId = await db().$transaction((tx) => createTable(tx, spec));
  const { activeSeat } = (await viewTable(pair[0], tableId)).board;
  const tileOf = async ({ id }, minutesOn) =>
    (await room.tiles(minutesOn)).find((tile) => tile.studentId === id);
  return { ...room, tileOf, active: pair[activeSeat], waiting: pair[1 - activeSeat] };
}

it("calls the teacher to a child whose partner has signed out", async () => {
  const { active, waiting, tileOf } = await pairAtTable();
  await endSessionsOf({ studentId: active.id });
  expect(await tileOf(waiting, 1)).toMatchObject({ status: "playing" });
  const { name } = await tileOf(active, 3);
  expect(await tileOf(waiting, 3)).toMatchObject({ status: "leftWaiting", detail: `${name}’s turn` });
});

it("calls the teacher to a child whose partner plays another game", async () => {
  const { active, waiting, tileOf } = await pairAtTable();
  const at = new Date(Date.now() + 150_000);
  await playTable(active, (await startTable(active, { preset: "make5" })).id, { at, prompts: 1 });
  expect(await tileOf(active, 3)).toMatchObject({ status: "playing" });
  expect(await tileOf(waiting, 3)).toMatchObject({ status: "leftWaiting" });
});

it("does not take a child who has played something else since for waiting", async () => {
  const { waiting, tileOf } = await pairAtTable();
  const at = new Date(Date.now() + 1000);
  await playTable(waiting, (await startTable(waiting, { preset: "make5" })).id, { at });
  expect(await tileOf(waiting, 20)).toMatchObject({ status: "idle" });
});

it("holds a long pause against nobody, and keeps a partner on a shared device through it", async () => {
  const { teacher, id, statuses, child } = await lesson();
  const [ada, ben] = [await child("Ada"), await child("Ben")];
  await child("Cy");
  await endSessionsOf({ studentId: ben.id });
  const studentIds = [ada.id, ben.id];
  const spec = { classId: id, game: "sevens", rules: {}, seating: "sharedDevice", studentIds } as const;
  await playTable(ada, await db().$transaction((tx) => createTable(tx, spec)), { prompts: 1 });
  await pauseClass(teacher, id, true);
  const everyonePlaying = ["Ada playing", "Ben playing", "Cy playing"];
  vi.setSystemTime(Date.now() + 20 * 60_000);
  expect(await statuses()).toEqual(everyonePlaying);
  await pauseClass(teacher, id, false);
  expect(await statuses(1)).toEqual(everyonePlaying);
  expect((await viewSeating(teacher, id)).tables).toMatchObject([{ idleMinutes: 0 }]);
  expect(await statuses(3)).toContain("Cy idle");
});
