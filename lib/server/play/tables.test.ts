import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { currentPrompt } from "@/lib/engine/prompts";
import { seededRandom } from "@/lib/engine/seeded";
import { sensibleCommand } from "@/lib/engine/step";
import { gameOf } from "@/lib/games";
import { entryOf } from "@/lib/games/testing";
import { rightAnswer } from "@/lib/tutor/prompts";
import { pauseClass } from "../classes/pause-class";
import { db } from "../platform/db";
import { eventStream } from "../requests/event-stream";
import { publish, subscribedTopics } from "../platform/topics";
import { useTestDatabase } from "../testing/database";
import { testSurroundings, wireOf, wrongAnswer } from "../testing/play-table";
import { makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { createTable } from "./create-table";
import { endTable, handSeatToBot } from "./manage-table";
import { HAND_OVER_MS, SHARING_MS } from "./place";
import { readTable } from "./read-table";
import { replayTable } from "./replay-table";
import { sendCommand } from "./send-command";
import { startTable } from "./start-table";
import { viewTable } from "./view-table";

useTestDatabase();

/** Three children at Little Yacht. Seat 0 starts, and every roll is 3 4 5 5 5. */
async function seated(seating = "ownDevices", spec = { game: "yacht", rules: { card: "numbers" } }) {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  const children = [];
  for (const givenName of ["Ana", "Ben", "Cy"]) children.push(await makeStudent(classId, { givenName }));
  const studentIds = children.map(({ id }) => id);
  const id = await db().$transaction((tx) =>
    createTable(tx, { classId, ...spec, seating, studentIds }, () => [6, 1, 1]),
  );
  const clock = { now: Date.now() };
  const surroundings = { ...testSurroundings(1, () => clock.now), dice: () => [3, 4, 5, 5, 5] };
  const send = (child, command) =>
    sendCommand(children[child].sessionId, id, { id: randomUUID(), seat: child, ...command }, surroundings);
  const pickFives = async () => {
    await send(0, { type: "roll", version: 0 });
    await send(0, { type: "pick", version: 1, category: "fives" });
  };
  return { teacher, classId, children, id, clock, send, pickFives };
}

const typed = (number, step = 0) => ({
  type: "answer",
  prompt: 1,
  step,
  entry: { type: "number", typed: String(number) },
});
const reason = async (reply) => (await reply).outcome.reason;

describe("on their own devices", () => {
  it("children answer at once, privately, and each is counted for their own first answer", async () => {
    const { children, id, send, pickFives } = await seated();
    await pickFives();
    await Promise.all([send(0, typed(22)), send(1, typed(15))]);
    expect(await viewTable(children[2], id)).toMatchObject({
      version: 2,
      prompt: { playAlong: true, tries: 0, hint: null, solved: null },
    });
    await send(0, typed(15, 1));
    expect(await reason(send(2, { type: "hint", prompt: 1, step: 0 }))).toBe("promptClosed");
    expect(await db().prompt.findMany({ where: { tableId: id }, orderBy: { seat: "asc" } })).toMatchObject([
      { studentId: children[0].id, firstTry: false, playAlong: false },
      { studentId: children[1].id, firstTry: true, playAlong: true },
    ]);
  });

  it("a move out of turn, for another's seat or from a stale page changes nothing", async () => {
    const { id, send } = await seated();
    expect(await reason(send(1, { type: "roll", version: 0 }))).toBe("notYourTurn");
    expect(await reason(send(1, { type: "roll", version: 0, seat: 0 }))).toBe("notYourSeat");
    expect(await reason(send(0, { type: "roll", version: 5 }))).toBe("stale");
    expect(await reason(send(1, { type: "botMove", version: 0 }))).toBe("illegal");
    expect((await readTable(id)).revision).toBe(0);
  });

  it("the others may hand a silent seat to a bot after the wait, and the child can take it back", async () => {
    const { id, clock, send } = await seated();
    expect(await reason(send(1, { type: "handToBot", version: 0 }))).toBe("tooSoon");
    clock.now += HAND_OVER_MS;
    expect((await send(1, { type: "handToBot", version: 0 })).view.bots).toEqual([0]);
    expect(await reason(send(0, { type: "roll", version: 1 }))).toBe("notYourSeat");
    await send(2, { type: "botMove", version: 1 });
    expect((await send(0, { type: "takeBack" })).view).toMatchObject({
      bots: [],
      board: { dice: [3, 4, 5, 5, 5] },
    });
    expect(await db().prompt.count({ where: { tableId: id } })).toBe(0);
  });

  it("a pause does not use up that wait", async () => {
    const { teacher, classId, children, id } = await seated();
    await pauseClass(teacher, classId, true);
    await db().table.update({
      where: { id },
      data: { clock: { ...(await readTable(id)).clock, changedAt: 0 } },
    });
    expect((await viewTable(children[1], id)).handOverInMs).toBe(0);
    await pauseClass(teacher, classId, false);
    expect((await viewTable(children[1], id)).handOverInMs).toBeGreaterThan(0);
  });

  it("a game counts for those who finished it, not for a seat that a bot finished, nor when ended early", async () => {
    const completed = async (tableId) =>
      (await db().seat.findMany({ where: { tableId }, orderBy: { position: "asc" } })).map(
        (seat) => seat.completedAt !== null,
      );
    const finished = await seated();
    await handSeatToBot(finished.teacher, finished.id, 1);
    await playTable(finished.children, finished.id);
    expect(await completed(finished.id)).toEqual([true, false, true]);
    expect(await db().prompt.count({ where: { studentId: finished.children[1].id } })).toBe(0);

    const ended = await seated();
    await expect(endTable(finished.teacher, ended.id)).rejects.toMatchObject({ status: 404 });
    await endTable(ended.teacher, ended.id);
    expect(await completed(ended.id)).toEqual([false, false, false]);
    expect(await reason(ended.send(0, { type: "roll", version: 1 }))).toBe("over");
  });

  it("a stream carries each stored change, ends with the sign-in, and leaves no listener", async () => {
    const { children, id, send } = await seated();
    const feed = {
      actor: children[1],
      topics: [`table:${id}`],
      load: (actor) => viewTable(actor, id),
      everyMs: 600_000,
    };
    const reader = (await eventStream(new Request("http://pipsum.test"), feed)).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    const until = async (text) => {
      for (let event = await reader.read(); !event.done; event = await reader.read())
        if (event.value.includes(text)) return true;
      return false;
    };
    expect(await until('"version":0')).toBe(true);
    await send(0, { type: "roll", version: 0 });
    expect(await until('"dice":[3,4,5,5,5]')).toBe(true);
    await db().session.delete({ where: { id: children[1].sessionId } });
    await publish(`student:${children[1].id}`);
    expect(await until("never sent")).toBe(false);
    expect(subscribedTopics()).toEqual([]);
  });
});

describe("on a shared device", () => {
  it("the first child to move plays every seat, and a partner's own device plays none", async () => {
    const { children, id, send, pickFives } = await seated("sharedDevice");
    await pickFives();
    await send(0, typed(15));
    expect(await reason(send(1, { type: "roll", version: 3 }))).toBe("notYourSeat");
    await playTable(children[0], id);
    for (const child of children) expect(await db().prompt.count({ where: { studentId: child.id } })).toBe(6);
  });

  it("a partner carries on when the host has gone, and after the lesson nobody plays for another", async () => {
    const { clock, send } = await seated("sharedDevice");
    await send(0, { type: "roll", version: 0 });
    clock.now += HAND_OVER_MS + 1000;
    const carriedOn = await send(1, { type: "pick", version: 1, category: "fives", seat: 0 });
    expect(carriedOn).toMatchObject({ outcome: { type: "done" }, view: { hostSeat: 1, plays: [0, 1, 2] } });
    clock.now += SHARING_MS;
    expect(await send(1, { type: "pick", version: 2, category: "ones", seat: 0 })).toMatchObject({
      outcome: { reason: "notYourSeat" },
      view: { plays: [1], handOverInMs: 0 },
    });
    expect(await reason(send(2, { ...typed(15), seat: 0 }))).toBe("notYourSeat");
    expect((await send(0, typed(15))).outcome.type).toBe("right");
  });

  it("a partner joins only with their own pictures, from the same class", async () => {
    const { children, classId } = await seated();
    const join = (studentId, pictures) =>
      startTable(children[0], { preset: "yacht", partners: [{ studentId, pictures }] });
    const picturesOf = async ({ id }) => (await db().student.findUniqueOrThrow({ where: { id } })).pictures;
    const stranger = await makeStudent((await makeClass(await makeTeacher())).id);
    await expect(join(stranger.id, await picturesOf(stranger))).rejects.toMatchObject({ status: 404 });
    await expect(join(children[1].id, [])).rejects.toMatchObject({ code: "wrongPictures" });
    const { id } = await join(children[1].id, await picturesOf(children[1]));
    expect(await readTable(id)).toMatchObject({
      classId,
      seating: "sharedDevice",
      hostSeat: 0,
      students: [{ givenName: "Ana" }, { givenName: "Ben" }],
    });

    const partners = [{ studentId: children[0].id, pictures: await picturesOf(children[0]) }];
    expect(await startTable(children[1], { preset: "yacht", partners })).toEqual({ id });
    expect((await viewTable(children[1], id)).plays).toEqual([0, 1]);
  });
});

it("stores each confirmed answer exactly once when commands are dropped, repeated and reordered", async () => {
  const games = fc.constantFrom(
    { game: "sevens", rules: { rounds: 1, partner: true } },
    { game: "yacht", rules: { card: "numbers" } },
  );
  await fc.assert(
    fc.asyncProperty(games, fc.nat(), async (spec, seed) => {
      const { children, id } = await seated("ownDevices", spec);
      const game = gameOf(spec.game);
      const random = seededRandom(seed);
      const surroundings = testSurroundings(seed);
      const inFlight = [];
      const verdicts = new Map();

      const deliver = async (wire) => {
        const { outcome } = await sendCommand(children[wire.seat].sessionId, id, wire, surroundings);
        // Only a repeat, or a group for another child's turn, may be turned away.
        if (wire.type === "answer" && outcome.type === "refused")
          expect(["stale", "notYourTurn"]).toContain(outcome.reason);
        if (verdicts.has(wire.id)) expect(outcome.type).toBe(verdicts.get(wire.id).verdict);
        if (outcome.type === "right" || outcome.type === "wrong")
          verdicts.set(wire.id, { ...wire, verdict: outcome.type });
      };

      for (let state, next; (next = sensibleCommand(game, (state = (await readTable(id)).state)));) {
        inFlight.push(wireOf(next));
        const prompt = currentPrompt(game, state);
        const seat = Math.floor(random() * 3);
        if (prompt) {
          const answer = random() < 0.5 ? rightAnswer(prompt.question) : wrongAnswer(prompt.question);
          inFlight.push(
            wireOf({
              type: "answer",
              seat,
              prompt: prompt.number,
              step: prompt.work[seat]?.steps ?? 0,
              answer,
            }),
          );
        }
        const taken = [0, 1, 2].flatMap(() => inFlight.splice(Math.floor(random() * inFlight.length), 1));
        const arriving = taken.filter(() => random() > 0.2);
        inFlight.push(...arriving.filter(() => random() < 0.4));
        await Promise.all(arriving.map(deliver));
      }
      await Promise.all(inFlight.map(deliver));

      const attempts = await db().attempt.findMany({ where: { tableId: id }, include: { prompt: true } });
      expect(
        attempts
          .map(
            (a) =>
              `${a.prompt.studentId} ${a.number} ${JSON.stringify(entryOf(a.answer).typed ?? a.answer.positions)} ${a.correct}`,
          )
          .sort(),
      ).toEqual(
        [...verdicts.values()]
          .map(
            (v) =>
              `${children[v.seat].id} ${v.prompt} ${JSON.stringify(v.entry.typed ?? v.entry.positions)} ${v.verdict === "right"}`,
          )
          .sort(),
      );
      const table = await db().table.findUniqueOrThrow({ where: { id } });
      expect((await replayTable(table)).at(-1).state).toEqual(table.state);
    }),
    { seed: 7, numRuns: 8 },
  );
});
