import { expect, it } from "vitest";
import type { Game } from "@/lib/engine/game";
import { startState } from "@/lib/engine/state";
import { GAMES, gameOf } from ".";
import { setupOf, TestTable } from "./testing";

function withRealDice(game: Game, rules = {}): TestTable {
  const table = new TestTable(game);
  table.state = startState(game, setupOf(game, rules, 1, { realDice: true }));
  return table;
}

const ILLEGAL = { ok: false, reason: "illegal" };

it.each(Object.values(GAMES).filter((game) => !game.soloOnly))(
  "$name takes a correction only of real dice that are in play",
  (game) => {
    const table = withRealDice(game);
    const thrown = Array(table.view().board.roll?.count).fill(6);
    const corrected = thrown.with(0, 5);
    expect(table.move({ type: "correct", faces: corrected })).toEqual(ILLEGAL);
    table.move({ type: "roll", faces: thrown });
    for (const faces of [thrown, corrected.slice(1), thrown.with(0, 7), []])
      expect(table.move({ type: "correct", faces })).toEqual(ILLEGAL);
    expect(table.move({ type: "correct", faces: corrected }).ok).toBe(true);
    expect(table.view().board).toMatchObject({ dice: corrected, rollsUsed: 1 });

    const fair = new TestTable(game);
    fair.roll(thrown);
    expect(fair.move({ type: "correct", faces: corrected })).toEqual(ILLEGAL);
  },
);

it("Sevens looks for groups again in the corrected dice, and keeps those taken out", () => {
  const table = withRealDice(gameOf("sevens"));
  table.move({ type: "roll", faces: [4, 3, 6, 6, 5, 5] });
  table.answer([0, 1]);
  table.answer("noneLeft");
  table.answer(19);
  table.move({ type: "correct", faces: [6, 6, 5, 2] });
  expect(table.view()).toMatchObject({
    board: { takenOut: [[4, 3]] },
    prompt: { asked: { kind: "findGroup" }, tries: 0, hint: null },
  });
  table.answerAll();
  expect(table.view().board.stop).toEqual({ score: 12 });
});

it("Yacht asks the picked category anew, gives no roll back, and keeps a confirmed score", () => {
  const table = withRealDice(gameOf("yacht"), { runningTotal: true });
  table.move({ type: "roll", faces: [3, 4, 5, 5, 6] });
  table.move({ type: "pick", category: "fives" });
  table.answer(15);
  table.move({ type: "correct", faces: [3, 4, 5, 5, 5] });
  expect(table.view()).toMatchObject({ board: { roll: null }, prompt: { number: 2, tries: 0, hint: null } });
  expect(table.answer(15)).toMatchObject({ outcome: { type: "right" } });

  table.move({ type: "roll", faces: [1, 1, 2, 3, 4] });
  table.move({ type: "pick", category: "ones" });
  table.answer(2);
  expect(table.move({ type: "correct", faces: [1, 1, 1, 3, 4] })).toEqual(ILLEGAL);
});

it("Yacht asks times or a score by the corrected dice", () => {
  const table = withRealDice(gameOf("yacht"), { times: true });
  table.move({ type: "roll", faces: [3, 4, 5, 5, 6] });
  table.move({ type: "pick", category: "fives" });
  table.move({ type: "correct", faces: [3, 4, 5, 5, 5] });
  expect(table.view().prompt).toMatchObject({ number: 2, asked: { kind: "times", groups: 3 } });
  table.move({ type: "correct", faces: [3, 4, 5, 6, 6] });
  expect(table.view().prompt).toMatchObject({ number: 3, asked: { kind: "scoreCategory" } });
});
