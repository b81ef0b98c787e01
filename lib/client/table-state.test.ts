import { expect, test } from "vitest";
import type { TableView } from "@/lib/engine/wire";
import { withLateVerdict, withView } from "./table-state";

const sentence = { terms: [4, 3], result: 7 };
const prompt = { number: 1, seat: 0, asked: { kind: "addLeft" }, tries: 0, solved: null, hint: null };
const confirmed = (seat: number) => ({ type: "confirmed", seat, kind: "addLeft", sentence });
const view = (fields = {}) =>
  ({
    version: 5,
    ownSteps: 3,
    plays: [0],
    bots: [],
    board: { activeSeat: 1, dice: [4, 3] },
    prompt,
    ...fields,
  }) as TableView;
const start = { view: view(), news: null, cheer: null };

test("a view that is older in either count changes nothing", () => {
  expect(withView(start, view({ version: 4 }))).toBe(start);
  expect(withView(start, view({ ownSteps: 2 }))).toBe(start);
});

test("a pause is taken in though neither count has risen", () => {
  expect(withView(start, view({ paused: true })).view.paused).toBe(true);
});

test("a page keeps following a shared table that another device has taken over", () => {
  expect(withView(start, view({ version: 6, ownSteps: 0, plays: [] })).view.version).toBe(6);
});

test("a wrong try is news once, though it comes by both reply and stream", () => {
  const tried = view({ ownSteps: 4, prompt: { ...prompt, tries: 1 } });
  const state = withView(start, tried);
  expect(state.news).toEqual({ type: "wrong" });
  expect(withView(state, { ...tried }).news).toBe(state.news);
});

test("a hint is no verdict", () => {
  expect(withView(start, view({ ownSteps: 4, prompt: { ...prompt, hint: { step: 1 } } })).news).toBeNull();
});

test("a child is praised for their own answer, and not for one that the bot gave in their seat", () => {
  const after = { version: 6, prompt: null, lastEvent: confirmed(0) };
  expect(withView(start, view(after)).cheer).toMatchObject({ own: true, sentence });
  expect(withView(start, view({ ...after, bots: [0] })).cheer).toMatchObject({ own: false });
});

test("the table's sentence goes when the next dice come, even if their roll was not seen", () => {
  const shown = withView(start, view({ version: 6, prompt: null, lastEvent: confirmed(1) }));
  const rolled = withView(shown, view({ version: 7, prompt: null, lastEvent: { type: "roll", seat: 1 } }));
  expect(rolled).toMatchObject({ news: { type: "rolled" }, cheer: null });
  const [unseen, same] = [[1, 1], shown.view.board.dice].map((dice) =>
    withView(
      shown,
      view({ version: 8, prompt: null, lastEvent: null, board: { ...shown.view.board, dice } }),
    ),
  );
  expect(unseen.cheer).toBeNull();
  expect(same.cheer).toMatchObject({ own: false, sentence });
});

test("a late answer gets its own verdict, and the table's sentence only when it is the same", () => {
  const shown = withView(start, view({ version: 6, prompt: null, lastEvent: confirmed(1) }));
  const right = { type: "right", kind: "addLeft", sentence, late: true } as const;
  expect(withLateVerdict(shown, right).cheer).toMatchObject({ own: true, sentence });
  expect(withLateVerdict(start, right)).toMatchObject({ news: { type: "late", right: true }, cheer: null });
  expect(withLateVerdict(shown, { ...right, sentence: { terms: [2, 5], result: 7 } }).cheer.own).toBe(false);
  expect(withLateVerdict(shown, { type: "wrong", late: true })).toMatchObject({
    news: { type: "late", right: false },
    cheer: { own: false },
  });
});
