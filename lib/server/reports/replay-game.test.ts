import { expect, test } from "vitest";
import { overall } from "@/lib/reports/accuracy";
import type { StudentActor } from "../accounts/actor";
import { db } from "../platform/db";
import { createTable, type TableSpec } from "../play/create-table";
import { enrollAlso } from "../students/move-student";
import { removeStudent } from "../students/remove-student";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { classDashboard } from "./class-dashboard";
import { replayGame } from "./replay-game";

useTestDatabase();

async function play(players: StudentActor[], seating: TableSpec["seating"]) {
  const spec = { classId: players[0]!.classId, game: "yacht", rules: { card: "numbers" }, seating };
  const tableId = await db().$transaction((tx) =>
    createTable(tx, { ...spec, studentIds: players.map(({ id }) => id) }),
  );
  return { tableId, ...(await playTable(players, tableId, { wrong: (index) => index < 2 })) };
}

test("a replay has every answer, and the hint that each wrong one brought up", async () => {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  const { tableId } = await play([await makeStudent(classId, { givenName: "Ada" })], "bot");
  const { frames, seats, status } = await replayGame(teacher, classId, tableId);

  expect([status, ...seats.map(({ name }) => name)]).toEqual(["finished", "Ada", "The computer"]);
  const answers = frames.filter(({ prompt }) => prompt);
  expect(answers.map(({ prompt, hint }) => [prompt?.missed, hint?.step])).toEqual([
    ...[
      [true, 1],
      [false, undefined],
      [true, 1],
    ],
    ...Array(5).fill([false, undefined]),
  ]);
  expect(answers[0]?.dice).toEqual(answers[0]?.prompt?.question.dice);
  expect(answers[0]?.hint?.lines.join()).not.toMatch(/hints\.|[{}]/);
  expect(overall((await classDashboard(teacher, classId, {})).parts)).toEqual({ right: 4, asked: 6 });
});

test("once a child has moved, each teacher sees only their own student's name and answers", async () => {
  const [before, after] = [await makeTeacher(), await makeTeacher()];
  const [oldClass, newClass] = [await makeClass(before), await makeClass(after)];
  const ada = await makeStudent(oldClass.id, { givenName: "Ada" });
  const ben = await makeStudent(oldClass.id, { givenName: "Ben" });
  const { tableId } = await play([ada, ben], "ownDevices");
  await expect(replayGame(after, newClass.id, tableId)).rejects.toMatchObject({ status: 404 });
  await enrollAlso(before, ben.id, { code: newClass.code });
  await removeStudent(before, ben.id);

  for (const [replay, seat, stranger] of [
    [await replayGame(before, oldClass.id, tableId), 0, /Ben/],
    [await replayGame(after, newClass.id, tableId), 1, /Ada/],
  ] as const) {
    expect(JSON.stringify(replay)).not.toMatch(stranger);
    expect(replay.frames.filter(({ prompt }) => prompt).map((frame) => frame.seat)).toEqual(
      Array(7).fill(seat),
    );
    const others = replay.frames.filter((frame) => frame.seat !== seat);
    expect(others.filter(({ hint, did }) => hint || did.startsWith("answered"))).toEqual([]);
    expect(others.filter(({ did }) => did === "played on")).toHaveLength(6);
  }
  await expect(replayGame(after, oldClass.id, tableId)).rejects.toMatchObject({ status: 404 });
  await expect(replayGame(ada, oldClass.id, tableId)).rejects.toMatchObject({ status: 403 });
});
