import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { db } from "../platform/db";
import { useTestDatabase } from "../testing/database";
import { testSurroundings } from "../testing/play-table";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { rebuildSummaries } from "./rebuild-summaries";
import { replayTable } from "./replay-table";
import { sendCommand } from "./send-command";
import { startPreview } from "./start-preview";
import { startTable } from "./start-table";
import { viewTable } from "./view-table";

useTestDatabase();

/** A child at a table whose first roll is 4 3 6 2 1 1. */
async function afterFirstRoll(timeZone = "UTC") {
  const teacher = await makeTeacher();
  const room = await makeClass(teacher, { timeZone });
  const child = await makeStudent(room.id);
  const assignment = await makeAssignment(room.id);
  const { id } = await startTable(child, { assignmentId: assignment.id });
  const clock = { now: Date.parse("2026-03-03T03:00:00Z") };
  const surroundings = { ...testSurroundings(1, () => clock.now), dice: () => [4, 3, 6, 2, 1, 1] };
  const send = (command, sessionId = child.sessionId) =>
    sendCommand(sessionId, id, { id: randomUUID(), seat: 0, ...command }, surroundings);
  await send({ type: "roll", version: 0 });
  return { teacher, room, child, assignment, id, clock, send };
}

const group = (positions, step = 0, prompt = 1) => ({
  type: "answer",
  prompt,
  step,
  entry: { type: "group", positions },
});
const attemptsAt = (tableId) =>
  db().attempt.findMany({ where: { tableId }, orderBy: [{ number: "asc" }, { try: "asc" }] });

describe("an answer", () => {
  it("is stored with its dice, try, hint use, mistakes and time", async () => {
    const { id, clock, send } = await afterFirstRoll();
    clock.now += 4000;
    expect((await send(group([0, 2]))).outcome).toEqual({ type: "wrong" });
    clock.now += 2500;
    expect((await send(group([0, 1], 1))).outcome).toMatchObject({
      type: "right",
      sentence: { terms: [4, 3], result: 7 },
    });

    const [first, second] = await attemptsAt(id);
    expect(first).toMatchObject({
      try: 1,
      correct: false,
      hintStep: 0,
      milliseconds: 4000,
      answer: { positions: [0, 2] },
    });
    expect(first.mistakes).not.toEqual([]);
    expect(second).toMatchObject({ try: 2, correct: true, hintStep: 1, milliseconds: 2500, mistakes: [] });
    expect(await db().prompt.findMany({ where: { tableId: id } })).toMatchObject([
      {
        firstTry: false,
        counted: true,
        part: "finding",
        question: { dice: [4, 3, 6, 2, 1, 1] },
        milliseconds: 4000,
      },
    ]);
  });

  it("counts once when it is sent again, even at the same moment", async () => {
    const { id, send } = await afterFirstRoll();
    const command = { ...group([0, 2]), id: "the-same-id" };
    const replies = [
      ...(await Promise.all([send(command), send(command), send(command)])),
      await send(command),
    ];
    expect(replies.map(({ outcome }) => outcome.type)).toEqual(["wrong", "wrong", "wrong", "wrong"]);
    expect(await attemptsAt(id)).toHaveLength(1);
  });

  it("counts once when two tabs send it under different ids", async () => {
    const { id, send } = await afterFirstRoll();
    const replies = await Promise.all([send(group([0, 2])), send(group([0, 2]))]);
    expect(replies.map(({ outcome }) => outcome.reason ?? outcome.type).sort()).toEqual(["stale", "wrong"]);
    expect(await attemptsAt(id)).toHaveLength(1);
  });

  it("is no attempt when nothing is chosen or the number cannot be read", async () => {
    const { id, send } = await afterFirstRoll();
    const typed = { type: "answer", prompt: 1, step: 0, entry: { type: "number", typed: "3+4" } };
    for (const command of [group([]), group([0, 0]), group([9]), typed]) {
      expect((await send(command)).outcome).toEqual({ type: "refused", reason: "unreadable" });
    }
    expect(await db().prompt.count({ where: { tableId: id } })).toBe(0);
  });

  it("is not right first try after a hint, and is totalled on the class's own day", async () => {
    const { child, send } = await afterFirstRoll("America/Chicago");
    await send({ type: "hint", prompt: 1, step: 0 });
    await send(group([0, 1], 1));
    await send(group([0, 2], 0, 2));
    expect(await db().dailyTotal.findMany({ where: { studentId: child.id } })).toMatchObject([
      { day: new Date("2026-03-02"), findingAsked: 2, findingRight: 1, addingAsked: 0 },
    ]);
  });

  it("is stored during a pause, while a hint or a move waits", async () => {
    const { room, id, send } = await afterFirstRoll();
    await db().class.update({ where: { id: room.id }, data: { pausedAt: new Date() } });
    for (const command of [
      { type: "hint", prompt: 1, step: 0 },
      { type: "stop", version: 1 },
    ])
      expect((await send(command)).outcome.reason).toBe("paused");
    expect(await send(group([0, 1]))).toMatchObject({ outcome: { type: "right" }, view: { paused: true } });
    expect(await attemptsAt(id)).toMatchObject([{ try: 1, correct: true, hintStep: 0 }]);
  });
});

describe("a table", () => {
  it("resumes at the same dice, try and hint, under the rules it began with", async () => {
    const { child, assignment, id, send } = await afterFirstRoll();
    const { view } = await send(group([0, 2]));
    await db().assignment.update({ where: { id: assignment.id }, data: { rules: { target: 9 } } });
    expect(await startTable(child, { assignmentId: assignment.id })).toEqual({ id });
    expect(await viewTable(child, id)).toEqual(view);
    expect(view.prompt).toMatchObject({ tries: 1, hint: { step: 1 }, asked: { target: 7 } });
  });

  it("does not exist for a classmate or the teacher, and is shut once the sign-in ends", async () => {
    const { teacher, room, child, send } = await afterFirstRoll();
    const classmate = await makeStudent(room.id);
    await expect(send(group([0, 1]), classmate.sessionId)).rejects.toMatchObject({ status: 404 });
    await expect(send(group([0, 1]), teacher.sessionId)).rejects.toMatchObject({ status: 404 });
    await db().session.delete({ where: { id: child.sessionId } });
    await expect(send(group([0, 1]))).rejects.toMatchObject({ status: 401 });
  });

  it("refuses faces from the browser unless it plays with real dice", async () => {
    const room = await makeClass(await makeTeacher());
    const child = await makeStudent(room.id);
    const roll = async (dice, faces) => {
      const { id } = await startTable(child, { assignmentId: (await makeAssignment(room.id, { dice })).id });
      return sendCommand(child.sessionId, id, { id: randomUUID(), seat: 0, type: "roll", version: 0, faces });
    };
    expect((await roll("fair", [6, 6, 6, 6, 6, 6])).outcome.reason).toBe("illegal");
    expect((await roll("real", undefined)).outcome.reason).toBe("illegal");
    expect((await roll("real", [6, 6, 6, 6, 6, 7])).outcome.reason).toBe("illegal");
    expect((await roll("real", [6, 6, 6, 6, 6, 5])).view.board.dice).toEqual([6, 6, 6, 6, 6, 5]);
  });

  it.each(["firstSevens", "yachtWithTotals"])(
    "of %s is totalled, completed and replayable at its end",
    async (preset) => {
      const child = await makeStudent((await makeClass(await makeTeacher())).id);
      const { id } = await startTable(child, { preset });
      const played = await playTable(child, id, { wrong: (index) => index % 4 === 0 });

      const totals = await db().dailyTotal.findMany({ where: { studentId: child.id } });
      const sumOf = (end) =>
        totals.reduce((sum, day) => sum + day[`adding${end}`] + day[`finding${end}`] + day[`rules${end}`], 0);
      expect([sumOf("Asked"), sumOf("Right")]).toEqual([played.asked, played.right]);
      await db().$transaction((tx) => rebuildSummaries(tx, [child.id]));
      expect(await db().dailyTotal.findMany({ where: { studentId: child.id } })).toEqual(totals);

      const table = await db().table.findUniqueOrThrow({ where: { id }, include: { seats: true } });
      expect((await replayTable(table)).at(-1).state).toEqual(table.state);
      const [score] = (await viewTable(child, id)).board.totals;
      expect(table).toMatchObject({
        status: "finished",
        seats: [{ open: false, score, completedAt: expect.any(Date) }],
      });
      expect((await viewTable(child, (await startTable(child, { preset })).id)).scoreToBeat).toBe(score);
    },
  );

  it("starts for late games, but for no assignment that is closed, still to come or someone else's", async () => {
    const room = await makeClass(await makeTeacher());
    const child = await makeStudent(room.id);
    const start = async (data, classId = room.id) =>
      startTable(child, { assignmentId: (await makeAssignment(classId, data)).id });
    const dueOn = new Date("2020-01-01");
    await expect(start({ dueOn })).resolves.toHaveProperty("id");
    for (const data of [
      { dueOn, questionsPerDay: 5 },
      { closedAt: dueOn },
      { startsOn: new Date("2099-01-01") },
      { wholeClass: false },
    ]) {
      await expect(start(data)).rejects.toMatchObject({ status: 404 });
    }
    await expect(start({}, (await makeClass(await makeTeacher())).id)).rejects.toMatchObject({ status: 404 });
  });

  it("that a teacher previews stores no prompts", async () => {
    const teacher = await makeTeacher();
    const { id } = await startPreview(teacher, { game: "yacht", rules: { card: "numbers" } });
    expect((await playTable(teacher, id)).asked).toBe(6);
    expect(await db().prompt.count({ where: { tableId: id } })).toBe(0);
  });
});
