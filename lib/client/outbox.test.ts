import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openOutbox, tablesWithUnsent, type NewCommand } from "./outbox";

const roll = (version: number): NewCommand => ({ type: "roll", seat: 0, version });
const hint: NewCommand = { type: "hint", seat: 0, prompt: 1, step: 0 };
const answer: NewCommand = { ...hint, type: "answer", entry: { type: "noneLeft" } };
const view = (number: number, steps = 1) => ({ version: number, prompt: { number, seat: 0, steps } });
const typesOf = (commands) => commands.map(({ type }) => type);

/** An outbox whose server replies with `network.status`, and is not reached at 0. */
function open(ownerId = "ana", network = { status: 200 }, left = false) {
  const lost = [];
  const sent = [];
  const replies = [];
  const states = [];
  const outbox = openOutbox({
    ownerId,
    tableId: "table",
    async post(command) {
      sent.push(command);
      const { status } = network;
      return status === 200
        ? {
            ok: true,
            data: { ...command, outcome: network.outcome ?? { type: "done" }, view: network.view ?? view(1) },
          }
        : { ok: false, status, code: "", error: "", details: {} };
    },
    onReply: (reply) => replies.push(reply),
    onLost: () => lost.push(sent.at(-1)),
    left,
    onChange: (state) => states.push(state),
  });
  return { ...outbox, sent, replies, lost, state: () => states.at(-1) };
}

let stored: Map<string, string>;

beforeEach(() => {
  vi.useFakeTimers();
  stored = new Map();
  vi.stubGlobal("localStorage", {
    get length() {
      return stored.size;
    },
    key: (index) => [...stored.keys()][index],
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([0, 429, 503])(
  "after status %i commands are sent again in order, with the same id",
  async (status) => {
    const network = { status };
    const outbox = open("ana", network);
    outbox.add(roll(1));
    outbox.add(roll(2));
    await vi.advanceTimersByTimeAsync(10_000);
    expect(outbox.sent.length).toBeGreaterThan(2);
    expect(new Set(outbox.sent.map(({ id }) => id)).size).toBe(1);
    expect(outbox.state().trouble).toBe("unreached");
    expect(outbox.replies).toEqual([]);

    network.status = 200;
    await vi.advanceTimersByTimeAsync(5000);
    expect(outbox.replies).toMatchObject([{ version: 1, id: outbox.sent[0].id }, { version: 2 }]);
    expect(outbox.state()).toEqual({ waiting: [], trouble: null });
    expect(stored.size).toBe(0);
  },
);

test("a second tap at the same point of the game adds nothing", async () => {
  const outbox = open();
  outbox.add(roll(1));
  outbox.add({ type: "stop", seat: 0, version: 1 });
  await vi.runAllTimersAsync();
  expect(outbox.sent).toMatchObject([{ type: "roll" }]);
});

test("what waits at a sign-out is sent when that child is back, and never for another", async () => {
  const before = open("ana", { status: 401 });
  before.add(roll(1));
  await vi.runAllTimersAsync();
  expect(before.state().trouble).toBe("signedOut");
  before.close();

  expect(open("ben").sent).toEqual([]);
  expect(open("ana").sent).toEqual(before.sent);
});

test("a command that is turned down for good does not hold up the next", async () => {
  const outbox = open("ana", { status: 400 });
  outbox.add(roll(1));
  outbox.add(roll(2));
  await vi.runAllTimersAsync();
  expect(outbox.replies).toEqual([null, null]);
});

test("one tab's success leaves another tab's waiting command stored", async () => {
  const working = open();
  open("ana", { status: 0 }).add(roll(1));
  working.add(roll(2));
  await vi.advanceTimersByTimeAsync(0);
  expect(open().sent).toMatchObject([{ version: 1 }]);
});

test("play goes on when storage is damaged or blocked", async () => {
  stored.set("pipsum.outbox.ana.table", "{");
  expect(open().state().waiting).toEqual([]);

  vi.stubGlobal("localStorage", undefined);
  const outbox = open();
  outbox.add(roll(1));
  await vi.runAllTimersAsync();
  expect(outbox.replies).toHaveLength(1);
});

test("an answer overtakes a hint that has not come, which is taken back and never shown", async () => {
  const network = { status: 0 };
  const outbox = open("ana", network);
  for (const command of [hint, hint, answer, answer, hint]) outbox.add(command);
  const { waiting } = outbox.state();
  expect(waiting).toMatchObject([hint, { type: "hintUnseen", hintId: waiting[0].id }, answer]);

  network.status = 200;
  await vi.runAllTimersAsync();
  expect(typesOf(outbox.replies)).toEqual(["hintUnseen", "answer"]);
  expect(stored.size).toBe(0);
});

test("a hint stands once a reply or the stream has shown it", async () => {
  const replied = open();
  replied.add(hint);
  await vi.runAllTimersAsync();
  expect(typesOf(replied.sent)).toEqual(["hint"]);

  const streamed = open("ben", { status: 0 });
  streamed.add(hint);
  for (const each of [view(1, 0), view(0), view(1, 1), view(2)]) streamed.noteView(each);
  expect(streamed.state().waiting).toEqual([]);
});

test("a hint is taken back when its question has gone by the time of the reply", async () => {
  const outbox = open("ana", { status: 200, view: view(2) });
  outbox.add(hint);
  await vi.runAllTimersAsync();
  expect(typesOf(outbox.sent)).toEqual(["hint", "hintUnseen"]);
});

test("from another page, a child's answers are sent, but no move is made and no hint counts", async () => {
  const atTable = open("ana", { status: 0 });
  for (const command of [answer, roll(1), { ...hint, prompt: 2 }]) atTable.add(command);
  atTable.close();
  expect([tablesWithUnsent("ana"), tablesWithUnsent("ben")]).toEqual([["table"], []]);

  const atHome = open("ana", { status: 200 }, true);
  await vi.runAllTimersAsync();
  expect(typesOf(atHome.sent)).toEqual(["answer", "hint", "hintUnseen"]);
  expect(tablesWithUnsent("ana")).toEqual([]);
});

test.each([
  [{ status: 404 }, 1],
  [{ status: 200, outcome: { type: "refused", reason: "notYourSeat" } }, 1],
  [{ status: 200, outcome: { type: "refused", reason: "stale" } }, 0],
  [{ status: 200, outcome: { type: "wrong", late: true } }, 0],
  [{ status: 401 }, 0],
])("after %j, %i answers are reported lost", async (network, count) => {
  const outbox = open("ana", network);
  outbox.add(answer);
  outbox.add(roll(1));
  await vi.runAllTimersAsync();
  expect(typesOf(outbox.lost)).toEqual(Array(count).fill("answer"));
});
