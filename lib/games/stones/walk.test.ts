import { expect, it } from "vitest";
import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import { sensibleCommand, step } from "@/lib/engine/step";
import { MOST_CLOSING_STONES, MOST_STONES, type Stone } from "@/lib/engine/stone";
import { additionFact, FACTS, resultOf, subtractionFact, timesFact } from "@/lib/tutor/facts";
import { factOf } from "@/lib/tutor/prompts";
import { stageOf } from "@/lib/tutor/stages";
import { stones } from ".";
import { TestTable } from "../testing";
import type { StonesState } from "./walk";

const PLAIN: Stone = { fact: 34, reversed: false, pips: true, placement: false, closing: false };

const boardOf = (table: TestTable): StonesState => table.state.board as StonesState;

function ask(table: TestTable, change: Partial<Stone> = {}): TestTable {
  const stone = { ...PLAIN, ...change };
  expect(table.send({ type: "roll", seat: 0, version: table.state.version, stone }).ok).toBe(true);
  return table;
}

function take(table: TestTable, change: Partial<Stone> = {}, before?: "hint" | number): void {
  ask(table, change);
  if (before !== undefined) table.answer(before);
  table.answerAll();
}

function walkAlone(rules: object, seed: number): Stone[] {
  const table = new TestTable(stones, rules);
  const dice = diceFrom(seededRandom(seed));
  for (let next; (next = sensibleCommand(stones, table.state));) {
    const result = step(stones, table.state, next, dice);
    if (!result.ok) throw new Error(result.reason);
    table.state = result.state;
  }
  return boardOf(table).taken;
}

it("asks each of the 210 facts as that fact, in either order", () => {
  for (const fact of FACTS) {
    for (const reversed of [false, true]) {
      const table = ask(new TestTable(stones), { fact, reversed });
      expect(factOf(stones.question(boardOf(table))!)).toBe(fact);
      expect(table.answer(resultOf(fact))).toMatchObject({ outcome: { type: "right" } });
    }
  }
});

it.each([
  [additionFact(5, 8), "sum", { kind: "addLeft", addends: [8, 5] }, [8, 5]],
  [subtractionFact(10, 3), "covered", { kind: "takeAway", whole: 10, part: 3 }, [10]],
  [subtractionFact(13, 8), "cup", { kind: "takeAway", whole: 13, part: 8 }, [8]],
  [timesFact(4, 6), "groups", { kind: "times", groups: 6, size: 4 }, [6, 4]],
])("lays out fact %i as %s", (fact, layout, asked, dice) => {
  expect(ask(new TestTable(stones), { fact, reversed: true }).view()).toMatchObject({
    prompt: { asked },
    board: { dice, walk: { stone: { layout } } },
  });
});

it("keeps the die under the cup back until the answer is right", () => {
  const table = ask(new TestTable(stones), { fact: subtractionFact(16, 9) });
  table.answer(3);
  expect(JSON.stringify(table.view())).not.toMatch(/\b(7|197)\b/);
  table.answer(7);
  expect(table.view().board.walk).toMatchObject({ taken: 1, stone: { terms: [16, 9], result: 7 } });
});

it("shows nothing of the chosen stages, or of why the planner chose a stone", () => {
  const plain = ask(new TestTable(stones, { stage4: true }));
  const probing = ask(new TestTable(stones, { stage9: true }), { placement: true, closing: true });
  expect(probing.view()).toEqual(plain.view());
  expect(stones.question(boardOf(probing))).toMatchObject({ placement: true });
  expect(stones.question(boardOf(plain))).not.toHaveProperty("placement");
});

it("marks a question that has no pips to count", () => {
  const questionWith = (pips: boolean) => stones.question(boardOf(ask(new TestTable(stones), { pips })));
  expect([questionWith(false)?.numerals, questionWith(true)?.numerals]).toEqual([true, undefined]);
});

it("tells the planner which stones were right on the first try, with no hint", () => {
  const table = new TestTable(stones, { stones: 9, stage2: true });
  for (const before of [undefined, 99, "hint"] as const) take(table, {}, before);
  expect(stones.walk?.(boardOf(table))).toEqual({
    planned: 9,
    stages: [2],
    taken: [true, false, false].map((firstTry) => ({ ...PLAIN, firstTry })),
  });
});

it("refuses a roll while a stone is being asked", () => {
  expect(ask(new TestTable(stones)).roll([1])).toEqual({ ok: false, reason: "illegal" });
});

it("adds a stone after a miss on the last one, and ends on a success", () => {
  const table = new TestTable(stones, { stones: 8 });
  for (let taken = 0; taken < 7; taken++) take(table);
  take(table, { closing: true }, 99);
  expect(table.view()).toMatchObject({ status: "playing", board: { walk: { taken: 8, length: 9 } } });
  take(table, { closing: true });
  expect(table.view()).toMatchObject({ status: "finished", board: { walk: { taken: 9, length: 9 } } });
});

it.each([
  [true, MOST_CLOSING_STONES],
  [false, MOST_STONES],
])("ends for a child who misses every stone (closing: %s) after %i", (closing, count) => {
  const table = new TestTable(stones);
  while (table.view().status === "playing") take(table, { closing }, 99);
  expect(boardOf(table).taken).toHaveLength(count);
});

it("without a planner, asks all of the chosen facts before any again, and then without pips", () => {
  const taken = walkAlone({ stones: 16, stage6: true }, 1);
  const facts = taken.map(({ fact }) => fact);
  for (const half of [facts.slice(0, 8), facts.slice(8)])
    expect(half.toSorted((a, b) => a - b)).toEqual(stageOf(6).facts);
  expect(taken.map(({ pips }) => pips)).toEqual(facts.map((_, at) => at < 8));
  expect(walkAlone({ stones: 16, stage6: true }, 2).map(({ fact }) => fact)).not.toEqual(facts);
});
