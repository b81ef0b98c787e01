import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { isBotsMove, phaseOf, rollsItself, seatsToReturn } from "@/lib/client/table-state";
import { sensibleCommand } from "@/lib/engine/step";
import type { TableView } from "@/lib/engine/wire";
import type { StudentActor } from "../accounts/actor";
import { pauseClass } from "../classes/pause-class";
import { db } from "../platform/db";
import { viewHome } from "../home/view-home";
import { tablesInPlay } from "../seating/tables-in-play";
import { removeStudent } from "../students/remove-student";
import { useTestDatabase } from "../testing/database";
import { testSurroundings, wireOf } from "../testing/play-table";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { createTable } from "./create-table";
import { gameAt } from "./game-at";
import { handSeatToBot } from "./manage-table";
import { HAND_OVER_MS, SHARING_MS } from "./place";
import { readTable } from "./read-table";
import { sendCommand } from "./send-command";
import { joinTable } from "./share-device";
import { startTable } from "./start-table";
import { viewTable } from "./view-table";

useTestDatabase();

const SEATS = [0, 1, 2];
const DAY_MS = 24 * 3_600_000;

/** Three children at two rounds of a short Sevens. The first of them starts. */
async function seated(seating: "sharedDevice" | "ownDevices" = "sharedDevice") {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  const children: StudentActor[] = [];
  for (const givenName of ["Ana", "Ben", "Cy"]) children.push(await makeStudent(classId, { givenName }));
  const spec = { classId, game: "sevens", rules: { rounds: 2, diceCount: 3 }, seating };
  const id = await createTable(db(), { ...spec, studentIds: children.map((child) => child.id) }, () => [
    6, 1, 1,
  ]);
  const surroundings = testSurroundings();
  const pictures = async (seat: number) =>
    (await db().student.findUniqueOrThrow({ where: { id: children[seat].id } })).pictures;

  return {
    teacher,
    classId,
    children,
    id,
    pictures,
    view: (device: number) => viewTable(children[device], id),
    async send(device: number, command: object) {
      const wire = { id: randomUUID(), ...command };
      return (await sendCommand(children[device].sessionId, id, wire, surroundings)).outcome;
    },
    join: async (device: number, seat: number) =>
      joinTable(children[device], id, { seat, pictures: await pictures(seat) }),
    signOut: (seat: number) => db().session.deleteMany({ where: { studentId: children[seat].id } }),
    async signIn(seat: number) {
      const data = { studentId: children[seat].id, expiresAt: new Date(Date.now() + DAY_MS) };
      children[seat] = { ...children[seat], sessionId: (await db().session.create({ data })).id };
    },
    /** Moves every stored time into the past. */
    async wait(ms: number) {
      const { clock } = await readTable(id);
      const [joinedAt, changedAt, ...actedAt] = [clock.joinedAt, clock.changedAt, ...clock.actedAt].map(
        (at) => at - ms,
      );
      const updatedAt = new Date(Math.max(changedAt, ...actedAt));
      await db().table.update({
        where: { id },
        data: { updatedAt, clock: { ...clock, joinedAt, changedAt, actedAt } },
      });
      await db().$executeRaw`
        UPDATE "Class" SET "pausedAt" = "pausedAt" - ${ms}::int * interval '1 millisecond' WHERE id = ${classId}::uuid`;
    },
  };
}

type Room = Awaited<ReturnType<typeof seated>>;

/** Does one thing that the page offers to the children `present` at a device. False if it offers them nothing. */
async function tap(room: Room, device: number, view: TableView, present: number[]): Promise<boolean> {
  const { seat, version, board } = view;
  if (view.paused) return false;
  const back = seatsToReturn(view).find((each) => present.includes(each));
  if (back !== undefined && view.mayJoin.includes(back)) return room.join(device, back).then(() => true);

  let command: object;
  if (back !== undefined) command = { type: "takeBack", seat: back };
  else if (isBotsMove(view)) command = { type: "botMove", seat, version };
  else if (present.includes(board.activeSeat!) && (phaseOf(view) !== "watch" || rollsItself(view))) {
    const { state } = await readTable(room.id);
    command = wireOf(sensibleCommand(gameAt(state.setup), state)!);
  } else if (view.handOverInMs === 0) command = { type: "handToBot", seat, version };
  else return false;
  expect(await room.send(device, command)).not.toMatchObject({ type: "refused" });
  return true;
}

const seat = fc.constantFrom(...SEATS);
const event = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({ type: fc.constant("play"), seat, taps: fc.integer({ min: 1, max: 3 }) }),
  },
  { weight: 2, arbitrary: fc.record({ type: fc.constantFrom("lend", "signOut", "playElsewhere"), seat }) },
  fc.record({ type: fc.constant("join"), seat, partner: seat }),
  fc.record({ type: fc.constant("wait"), ms: fc.constantFrom(HAND_OVER_MS, SHARING_MS, DAY_MS) }),
  fc.record({ type: fc.constantFrom("lendAll", "pauseOvernight", "remove"), seat }),
);

it("whatever has happened to a table, the children at one device finish it in their own seats with no teacher", async () => {
  const lesson = fc.record({
    seating: fc.constantFrom("sharedDevice", "sharedDevice", "sharedDevice", "ownDevices"),
    events: fc.array(event, { minLength: 2, maxLength: 7 }),
    /** The first is signed in, and the others sit beside that child. */
    comers: fc.shuffledSubarray(SEATS, { minLength: 1 }),
  });
  await fc.assert(
    fc.asyncProperty(lesson, async ({ seating, events, comers }) => {
      const room = await seated(seating);
      const [device] = comers;
      const present = seating === "sharedDevice" ? comers : [device];
      const gone = new Set<number>();

      for (const each of events) {
        if (each.type === "wait") await room.wait(each.ms);
        else if (gone.has(each.seat)) continue;
        else if (each.type === "lend") await handSeatToBot(room.teacher, room.id, each.seat);
        else if (each.type === "signOut") await room.signOut(each.seat);
        else if (each.type === "lendAll")
          for (const lent of SEATS) await handSeatToBot(room.teacher, room.id, lent);
        else if (each.type === "pauseOvernight") {
          await pauseClass(room.teacher, room.classId, true);
          await room.wait(DAY_MS);
        } else if (each.type === "remove") {
          if (present.includes(each.seat)) continue;
          await removeStudent(room.teacher, room.children[each.seat].id);
          gone.add(each.seat);
        } else if (each.type === "playElsewhere") {
          const partners = [
            { studentId: room.children[each.seat].id, pictures: await room.pictures(each.seat) },
          ];
          await startTable(await makeStudent(room.classId), { preset: "make5", partners });
        } else {
          await room.signIn(each.seat);
          if (each.type === "play") {
            for (let taps = 0; taps < each.taps; taps++) {
              const view = await room.view(each.seat);
              // The last round is left for those who come back.
              if (view.board.round === 1) await tap(room, each.seat, view, view.plays);
            }
          } else if ((await room.view(each.seat)).mayJoin.includes(each.partner)) {
            await room.join(each.seat, each.partner);
          }
        }
      }

      await room.signIn(device);
      expect((await viewHome(room.children[device])).tables.map(({ id }) => id)).toContain(room.id);
      let waits = 0;
      for (let view; (view = await room.view(device)).status === "playing";) {
        if (await tap(room, device, view, present)) continue;
        // One wait for another screen to fall silent, and one for each absent child.
        expect(++waits, "waits").toBeLessThanOrEqual(1 + SEATS.length - present.length);
        await room.wait(HAND_OVER_MS);
      }
      const completed = await db().seat.findMany({ where: { tableId: room.id, completedAt: { not: null } } });
      expect(completed.map(({ position }) => position)).toEqual(expect.arrayContaining(present));
    }),
    { seed: 12, numRuns: 40 },
  );
});

it("a partner who signs in after the host has signed out plays on at once", async () => {
  const room = await seated();
  await room.send(0, { type: "roll", seat: 0, version: 0 });
  expect((await room.view(1)).plays).toEqual([]);
  await room.signOut(0);
  expect((await room.view(1)).plays).toEqual(SEATS);
});

it("after two hours a device plays for just those partners who tap their own pictures again", async () => {
  const room = await seated();
  await room.wait(SHARING_MS);
  expect(await room.view(0)).toMatchObject({ plays: [0], mayJoin: [1, 2] });
  const join = (actor: StudentActor, pictures: string[]) => joinTable(actor, room.id, { seat: 1, pictures });
  await expect(join(room.children[0], [])).rejects.toMatchObject({ code: "wrongPictures" });
  await expect(join(await makeStudent(room.classId), await room.pictures(1))).rejects.toMatchObject({
    status: 404,
  });
  expect((await room.view(0)).plays).toEqual([0]);

  await room.join(0, 1);
  expect(await room.view(0)).toMatchObject({ plays: [0, 1], mayJoin: [2] });
  expect(await room.view(1)).toMatchObject({ plays: [], mayJoin: [] });
  expect((await room.view(2)).plays).toEqual([2]);
  await expect(room.join(1, 2)).rejects.toMatchObject({ status: 409 });
});

it("nobody joins another's device at a table of own devices", async () => {
  const room = await seated("ownDevices");
  expect((await room.view(0)).mayJoin).toEqual([]);
  await expect(room.join(0, 1)).rejects.toMatchObject({ status: 404 });
});

it("a table that is all the computer's calls nobody and waits for a child", async () => {
  const room = await seated();
  for (const lent of SEATS) await handSeatToBot(room.teacher, room.id, lent);
  expect((await viewHome(room.children[0])).tables).toMatchObject([{ awaited: false }]);
  const view = await room.view(0);
  expect([isBotsMove(view), seatsToReturn(view)]).toEqual([false, SEATS]);
});

it("a child who joins another game leaves the computer in their seat, and has it back on joining again", async () => {
  const { classId, children, id, pictures } = await seated("ownDevices");
  const [ana, ben, cy] = children;
  const partner = async (at: number) => ({ studentId: children[at].id, pictures: await pictures(at) });
  const playing = async (tableId: string) =>
    (await tablesInPlay(db(), classId)).find((table) => table.id === tableId)?.playing;

  const withBen = { preset: "make5", partners: [await partner(1)] };
  const first = await startTable(ana, withBen);
  expect(await playing(id)).toEqual([cy.id]);
  await startTable(cy, withBen);
  expect([await playing(id), await playing(first.id)]).toEqual([[cy.id], [ana.id]]);
  expect(await startTable(ana, withBen)).toEqual(first);
  expect(await playing(first.id)).toEqual([ana.id, ben.id]);
});
