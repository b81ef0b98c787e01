import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openOutbox, type NewCommand } from "./outbox";

const roll = (version: number): NewCommand => ({ type: "roll", seat: 0, version });

/** An outbox whose server replies with `network.status`, and is not reached at 0. */
function open(ownerId = "ana", network = { status: 200 }) {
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
        ? { ok: true, data: command }
        : { ok: false, status, code: "", error: "", details: {} };
    },
    onReply: (reply) => replies.push(reply),
    onChange: (state) => states.push(state),
  });
  return { ...outbox, sent, replies, state: () => states.at(-1) };
}

let stored: Map<string, string>;

beforeEach(() => {
  vi.useFakeTimers();
  stored = new Map();
  vi.stubGlobal("localStorage", {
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
