import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { db } from "../platform/db";
import { replayGame } from "../reports/replay-game";
import { useTestDatabase } from "../testing/database";
import { testSurroundings } from "../testing/play-table";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { createTable } from "./create-table";
import { rebuildSummaries } from "./rebuild-summaries";
import { endTable, handSeatToBot } from "./manage-table";
import { HAND_OVER_MS } from "./place";
import { replayTable } from "./replay-table";
import { sendCommand } from "./send-command";

useTestDatabase();

/** Ana has picked Fives with 3 4 5 5 5, which is prompt 1. Ben and Cy sit with her. */
async function atFives(seating = "ownDevices") {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  const children = [];
  for (const givenName of ["Ana", "Ben", "Cy"]) children.push(await makeStudent(classId, { givenName }));
  const { id: assignmentId, game, rules } = await makeAssignment(classId, { preset: "littleYacht" });
  const studentIds = children.map(({ id }) => id);
  const id = await db().$transaction((tx) =>
    createTable(tx, { classId, assignmentId, game, rules, seating, studentIds }, () => [6, 1, 1]),
  );
  const clock = { now: Date.now() };
  const surroundings = { ...testSurroundings(1, () => clock.now), dice: () => [3, 4, 5, 5, 5] };
  const send = (child, command) =>
    sendCommand(children[child].sessionId, id, { id: randomUUID(), seat: child, ...command }, surroundings);
  await send(0, { type: "roll", version: 0 });
  await send(0, { type: "pick", version: 1, category: "fives" });

  const stored = () => db().table.findUniqueOrThrow({ where: { id }, include: { seats: true } });
  const totalsOf = (studentId) => db().dailyTotal.findMany({ where: { studentId } });
  /** A child's prompts, once the log is seen to replay and the totals to agree with a rebuild. */
  async function workOf(child) {
    const studentId = studentIds[child];
    const [table, totals] = [await stored(), await totalsOf(studentId)];
    expect((await replayTable(table)).at(-1).state).toEqual(table.state);
    await db().$transaction((tx) => rebuildSummaries(tx, [studentId]));
    expect(totals).toEqual(await totalsOf(studentId));
    const include = { attempts: { orderBy: { try: "asc" } } } as const;
    return db().prompt.findMany({ where: { studentId }, include, orderBy: { number: "asc" } });
  }
  return { teacher, classId, assignmentId, children, id, clock, send, stored, workOf };
}

const typed = (number, step = 0, prompt = 1) => ({
  type: "answer",
  prompt,
  step,
  entry: { type: "number", typed: String(number) },
});
const hint = (id, step = 0) => ({ type: "hint", id, prompt: 1, step });
const unseen = (hintId) => ({ type: "hintUnseen", hintId });
const FIRST_TRY = { firstTry: true, counted: true, hintStep: 0, attempts: [{ correct: true, hintStep: 0 }] };

describe("an answer that arrives late", () => {
  it("after the active child's is stored once, counted, and changes nothing at the table", async () => {
    const { teacher, classId, id, clock, send, workOf } = await atFives();
    clock.now += 3000;
    const { view } = await send(0, typed(15));
    clock.now += 1000;
    const late = { ...typed(15), id: "bens-answer" };
    for (const reply of await Promise.all([send(1, late), send(1, late)])) {
      expect(reply.outcome).toMatchObject({ type: "right", late: true });
      expect(reply.view).toMatchObject({ version: view.version, tallies: [{ tally: { firstTry: 1 } }] });
    }
    expect((await send(1, typed(15))).outcome.reason).toBe("stale");
    expect((await send(2, typed(22))).outcome).toEqual({ type: "wrong", late: true });

    expect(await workOf(1)).toMatchObject([{ ...FIRST_TRY, playAlong: true, milliseconds: 4000 }]);
    expect(await workOf(2)).toMatchObject([{ firstTry: false, hintStep: 0, attempts: [{ correct: false }] }]);
    expect((await replayGame(teacher, classId, id)).frames.at(-1)).toMatchObject({
      did: "answered 22, which arrived late",
      dice: [3, 4, 5, 5, 5],
      prompt: { missed: true, playAlong: true },
    });
  });

  it("follows the tries that came in time", async () => {
    const { send, workOf } = await atFives();
    await send(1, typed(22));
    await send(0, typed(15));
    await send(1, typed(15, 1));
    expect(await workOf(1)).toMatchObject([
      { firstTry: false, attempts: [{ correct: false }, { try: 2, correct: true, hintStep: 1 }] },
    ]);
  });

  it("after the game is over leaves its scores and dates alone", async () => {
    const { children, id, clock, send, stored, workOf } = await atFives();
    await playTable(children, id);
    const { seats, updatedAt, status } = await stored();
    clock.now += 3_600_000;
    await send(1, typed(15));
    expect((await workOf(1))[0]).toMatchObject({ number: 1, ...FIRST_TRY });
    expect(await stored()).toMatchObject({ seats, updatedAt, status });
  });

  it("after the teacher has ended the table and closed the assignment counts for it", async () => {
    const { teacher, assignmentId, id, send, workOf } = await atFives();
    await endTable(teacher, id);
    await db().assignment.update({ where: { id: assignmentId }, data: { closedAt: new Date() } });
    expect((await send(0, typed(15))).view).toMatchObject({ status: "ended", board: { totals: [0, 0, 0] } });
    expect(await workOf(0)).toMatchObject([{ ...FIRST_TRY, assignmentId, playAlong: false }]);
  });

  it("after the seat has gone to the computer counts, and the child can still take the seat back", async () => {
    const { teacher, id, send, workOf } = await atFives();
    await handSeatToBot(teacher, id, 0);
    await send(0, typed(15));
    expect(await workOf(0)).toMatchObject([FIRST_TRY]);
    const { prompt } = (await send(0, { type: "takeBack" })).view;
    expect((await send(0, typed(15, prompt.steps))).view.board.totals).toEqual([15, 0, 0]);
  });

  it("to a category that was left is still there when the category comes back", async () => {
    const { send, workOf } = await atFives();
    await send(0, { type: "pick", version: 2, category: "threes" });
    await send(1, typed(22));
    await send(0, { type: "pick", version: 3, category: "fives" });
    expect((await send(1, typed(15, 1))).outcome).not.toHaveProperty("late");
    expect(await workOf(1)).toMatchObject([{ attempts: [{ correct: false }, { correct: true }] }]);
  });

  it("behind another tab's hint is the next try, and moves the game on", async () => {
    const { send, workOf } = await atFives();
    await send(0, hint("other-tab"));
    expect((await send(0, typed(15))).view.board.totals).toEqual([15, 0, 0]);
    expect(await workOf(0)).toMatchObject([{ firstTry: false, attempts: [{ correct: true, hintStep: 1 }] }]);
  });

  it("from a shared device that has lost the table is taken for the partner who gave it, and from no other", async () => {
    const { clock, send, stored, workOf } = await atFives("sharedDevice");
    await send(0, typed(15));
    await send(0, { type: "roll", seat: 1, version: 3 });
    await send(0, { type: "pick", seat: 1, version: 4, category: "fives" });
    clock.now += HAND_OVER_MS + 1000;
    await send(1, { type: "pick", version: 5, category: "ones" });

    const bens = { ...typed(15, 0, 2), seat: 1, id: "bens-answer" };
    expect((await send(2, bens)).outcome.reason).toBe("notYourSeat");
    for (const child of [0, 0]) expect((await send(child, bens)).outcome.type).toBe("right");
    expect((await send(2, bens)).outcome.reason).toBe("notYourSeat");
    expect(await workOf(1)).toMatchObject([FIRST_TRY]);
    expect((await stored()).hostSeat).toBe(1);
  });

  it("is refused for a question that was never put to that child", async () => {
    const { teacher, id, send, workOf } = await atFives();
    await handSeatToBot(teacher, id, 2);
    await send(0, typed(15));
    await send(1, { type: "roll", version: 4 });
    await send(1, { type: "pick", version: 5, category: "fives" });
    for (const command of [typed(15, 0, 2), typed(15, 0, 9), typed(15, 5), { ...typed(15), seat: 1 }])
      expect((await send(2, command)).outcome.type).toBe("refused");
    expect([await workOf(1), await workOf(2)]).toEqual([[], []]);
  });
});

describe("a hint that was never shown", () => {
  it("does not spoil the first try that overtook it", async () => {
    const { send, workOf } = await atFives();
    await send(0, hint("the-hint"));
    await send(0, unseen("the-hint"));
    await send(0, typed(15));
    expect(await workOf(0)).toMatchObject([FIRST_TRY]);
  });

  it("leaves no trace when its question has closed", async () => {
    const { send, workOf } = await atFives();
    await send(1, hint("the-hint"));
    await send(0, typed(15));
    await send(1, unseen("the-hint"));
    expect(await workOf(1)).toEqual([]);
  });

  it("gives nothing away if it was the worked answer, and only the latest can be taken back", async () => {
    const { send, stored, workOf } = await atFives();
    for (const step of [0, 1, 2]) await send(0, hint(`the-hint-${step}`, step));
    expect((await send(0, unseen("the-hint-0"))).outcome.reason).toBe("stale");
    expect((await send(1, unseen("the-hint-2"))).outcome.reason).toBe("stale");
    expect((await send(0, unseen("the-hint-2"))).view.prompt.hint.step).toBe(2);
    expect((await send(0, unseen("the-hint-1"))).outcome.reason).toBe("stale");
    expect(await workOf(0)).toMatchObject([{ firstTry: false, hintStep: 2 }]);
    expect((await stored()).state.seats[0].spoiledTurn).toBeNull();
  });
});
