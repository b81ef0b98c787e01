import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { withClient } from "../platform/database/with-client";
import { db, isEmbedded } from "../platform/db";
import { subscribe } from "../platform/topics";
import { tableFeed } from "../requests/child-feeds";
import { eventStream } from "../requests/event-stream";
import { useTestDatabase } from "../testing/database";
import { testSurroundings } from "../testing/play-table";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { createTable } from "./create-table";
import { rebuildSummaries } from "./rebuild-summaries";
import { sendCommand } from "./send-command";
import { startSchema, startTable } from "./start-table";
import { tableViewer, viewTable } from "./view-table";

useTestDatabase();

async function playing(presets) {
  const { id: classId } = await makeClass(await makeTeacher());
  const players = [];
  for (const preset of presets) {
    const child = await makeStudent(classId);
    players.push({ child, ...(await startTable(child, { preset })) });
  }
  return players;
}

async function pair() {
  const { id: classId } = await makeClass(await makeTeacher());
  const children = [await makeStudent(classId), await makeStudent(classId)];
  const spec = { classId, game: "yacht", rules: { card: "numbers" }, seating: "ownDevices" };
  const id = await createTable(db(), { ...spec, studentIds: children.map((child) => child.id) }, () => [
    6, 1,
  ]);
  return { children, id };
}

async function roll({ child, id }) {
  const command = { id: randomUUID(), type: "roll", seat: 0, version: 0 };
  return (await sendCommand(child.sessionId, id, command, testSurroundings())).outcome.type;
}

it("stores whole games that are played side by side, with the summaries that their attempts give", async () => {
  const players = await playing(["make5", "classicSevens", "littleYacht", "addingStones", "make5"]);
  const played = await Promise.all(
    players.map(({ child, id }, seed) => playTable(child, id, { seed: seed + 1 })),
  );
  const ids = players.map(({ child }) => child.id);
  const counts = ids.map((studentId) => db().prompt.count({ where: { studentId, counted: true } }));
  expect(await Promise.all(counts)).toEqual(played.map(({ asked }) => asked));

  const where = { studentId: { in: ids } };
  const summaries = async () => [
    await db().dailyTotal.findMany({ where, orderBy: { studentId: "asc" } }),
    await db().factMemory.findMany({ where, orderBy: [{ studentId: "asc" }, { fact: "asc" }] }),
  ];
  const stored = await summaries();
  await db().$transaction((tx) => rebuildSummaries(tx, ids));
  expect(await summaries()).toEqual(stored);
});

it("takes one of two moves that come together for the same table", async () => {
  const [ana, ben] = await playing(["make5", "make5"]);
  const [first, second, other] = await Promise.all([roll(ana), roll(ana), roll(ben)]);
  expect([[first, second].sort(), other]).toEqual([["done", "refused"], "done"]);
  expect(await db().command.count({ where: { tableId: ana.id } })).toBe(1);
});

it("stores the other children's moves while one child's table is locked", async ({ skip }) => {
  skip(isEmbedded(), "it takes a second connection");
  const [ana, ...others] = await playing(["make5", "make5", "make5"]);
  let held;
  await db().$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Table" WHERE id = ${ana.id}::uuid FOR UPDATE`;
    held = roll(ana);
    expect(await Promise.all(others.map(roll))).toEqual(["done", "done"]);
  });
  expect(await held).toBe("done");
});

it("gives taps that come together one game, however the assignment's id is written", async () => {
  const { id: classId } = await makeClass(await makeTeacher());
  const child = await makeStudent(classId);
  const { id } = await makeAssignment(classId);
  const taps = [id, id, id.toUpperCase()].map((assignmentId) =>
    startTable(child, startSchema.parse({ assignmentId })),
  );
  expect(new Set((await Promise.all(taps)).map((table) => table.id)).size).toBe(1);
  expect(await db().seat.count({ where: { studentId: child.id } })).toBe(1);
});

it("shows another seat, from the news of a move, just what reading the table would", async () => {
  const { children, id } = await pair();
  const view = tableViewer(id);
  await view(children[1]);
  const heard = [];
  const stop = subscribe([`table:${id}`], (news) => news && heard.push(news));
  await roll({ child: children[0], id });
  stop();
  const read = await viewTable(children[1], id);
  expect([heard.length, read.version]).toEqual([1, 1]);
  expect(await view(children[1], heard[0])).toEqual({ ...read, handOverInMs: expect.any(Number) });
});

it.each([
  ["who is signed in", async () => {}, true],
  ["whose sign-in has gone", ({ sessionId }) => db().session.delete({ where: { id: sessionId } }), false],
  [
    "whose sign-in has run out",
    ({ sessionId }) => db().session.update({ where: { id: sessionId }, data: { expiresAt: new Date(0) } }),
    false,
  ],
  [
    "who has left the class",
    ({ id }) => db().enrollment.updateMany({ where: { studentId: id }, data: { leftAt: new Date() } }),
    false,
  ],
])("decides by the move itself whether to show it to a child %s", async (_, changeUnannounced, shown) => {
  const { children, id } = await pair();
  const feed = { ...tableFeed(children[1], id), everyMs: 2 ** 30 };
  const reader = (await eventStream(new Request("http://pipsum.test"), feed)).body.getReader();
  await reader.read();
  await changeUnannounced(children[1]);
  await roll({ child: children[0], id });
  expect((await reader.read()).done).toBe(!shown);
  await reader.cancel();
});

it.runIf(process.env.TEST_DATABASE_URL)("tells other instances of every shared table's move", async () => {
  const tables = [await pair(), await pair()];
  await withClient(process.env.DATABASE_URL, async (other) => {
    const heard = [];
    other.on("notification", ({ payload }) => heard.push(payload.split(" ")[0]));
    await other.query("LISTEN pipsum");
    for (const { children, id } of tables) await roll({ child: children[0], id });
    await expect.poll(() => heard).toEqual(expect.arrayContaining(tables.map(({ id }) => `table:${id}`)));
  });
});
