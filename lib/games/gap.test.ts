import { describe, expect, it } from "vitest";
import type { Game } from "@/lib/engine/game";
import { startState, type Setup } from "@/lib/engine/state";
import { sensibleCommand } from "@/lib/engine/step";
import { loadMessages, locales, translator } from "@/lib/server/platform/messages";
import { gameOf, rulesKeyOf } from ".";
import { setupOf, TestTable } from "./testing";

interface Played {
  game: Game;
  rules: object;
  /** Plays a turn up to its confirmed score, which is 5 to 12 and not 7. */
  score(table: TestTable, points: number): void;
}

const roll = (table: TestTable, faces: number[]) =>
  table.state.setup.realDice ? table.move({ type: "roll", faces }) : table.roll(faces);

const SEVENS: Played = {
  game: gameOf("sevens"),
  rules: { diceCount: 2, rollLimit: "three" },
  score(table, points) {
    roll(table, [Math.ceil(points / 2), Math.floor(points / 2)]);
    table.answer("noneLeft");
    table.answer(points);
    table.move({ type: "stop" });
  },
};

const YACHT: Played = {
  game: gameOf("yacht"),
  rules: {},
  score(table, points) {
    const [category, faces] = {
      5: ["fives", [5, 1, 1, 1, 1]],
      6: ["threes", [3, 3, 1, 1, 1]],
      8: ["fours", [4, 4, 1, 1, 1]],
      12: ["sixes", [6, 6, 1, 1, 1]],
    }[points] as [string, number[]];
    roll(table, faces);
    table.move({ type: "pick", category });
    table.answer(points);
  },
};

function tableOf({ game, rules }: Played, changes: object, seats: number, setup: Partial<Setup> = {}) {
  const table = new TestTable(game);
  table.state = startState(game, setupOf(game, { ...rules, gap: true, ...changes }, seats, setup));
  return table;
}

const asked = (table: TestTable) => table.view().prompt?.asked;
const turnsPlayed = (table: TestTable) => table.game.progress(table.state.board).turnsPlayed;

describe.each([SEVENS, YACHT])("the gap in $game.name", (played) => {
  const { game, score } = played;

  it("is a turn's last question, about the child's total and the best of the others", () => {
    const table = tableOf(played, {}, 3);
    score(table, 8);
    expect([table.active, turnsPlayed(table), table.view().board.totals]).toEqual([0, 0, [8, 0, 0]]);
    expect(table.view().board).toMatchObject({ roll: null, stop: null, choices: [] });
    expect(table.answer(7).outcome).toEqual({ type: "wrong" });
    table.answer(8);
    expect([table.active, turnsPlayed(table), table.view().board.totals]).toEqual([1, 1, [8, 0, 0]]);
    score(table, 12);
    expect(asked(table)).toEqual({ kind: "gap", higher: 12, lower: 8, own: "higher", against: "player" });
    table.answer(4);
    score(table, 5);
    expect(asked(table)).toEqual({ kind: "gap", higher: 12, lower: 5, own: "lower", against: "player" });
    expect(table.view(0).prompt).toMatchObject({ playAlong: true, asked: { kind: "gap" } });
  });

  it("is not asked between equal totals, or above the limit", () => {
    const table = tableOf(played, { gapUpTo: 8 }, 2);
    score(table, 8);
    expect(asked(table)).toMatchObject({ higher: 8 });
    table.answer(8);
    score(table, 8);
    expect(turnsPlayed(table)).toBe(2);
    score(table, 5);
    expect(turnsPlayed(table)).toBe(3);
  });

  it("is against the score to beat for one player, and waits until they have added their total", () => {
    const table = tableOf(played, { runningTotal: true }, 1, { scoreToBeat: 31 });
    score(table, 8);
    expect(asked(table)).toEqual({ kind: "gap", higher: 31, lower: 8, own: "lower", against: "scoreToBeat" });
    table.answer(23);
    score(table, 6);
    expect(asked(table)).toMatchObject({ kind: "addToTotal" });
    expect(JSON.stringify(table.view())).not.toMatch(/\b(14|17)\b/);
    table.answer(14);
    expect(asked(table)).toMatchObject({ higher: 31, lower: 14 });
    expect(JSON.stringify(table.view())).not.toMatch(/\b17\b/);
    table.answer(17);
    expect(table.view().board).toMatchObject({ totals: [14], lastTurn: { score: 6 } });
  });

  it("is not asked, or promised, when one player has no score to beat", () => {
    const table = tableOf(played, {}, 1);
    score(table, 8);
    expect(turnsPlayed(table)).toBe(1);
    expect(JSON.stringify(table.view().board.howToPlay)).not.toContain("gap");
  });

  it("is passed over in the turn of a bot, also one that has taken over a seat", () => {
    const table = tableOf(played, {}, 3, { bots: [false, true, false] });
    table.send({ type: "handToBot", seat: 2 });
    const gapsOf: number[] = [];
    while (table.view(0).status === "playing") {
      if (table.view(0).prompt?.asked.kind === "gap") gapsOf.push(table.active);
      const { count = 0 } = table.view().board.roll ?? {};
      const command = sensibleCommand(game, table.state)!;
      expect(table.send(command, Array(count).fill(6 - table.active)).ok).toBe(true);
    }
    expect(gapsOf).toEqual(Array(turnsPlayed(table) / 3).fill(0));
  });

  it("leaves real dice as they were scored", () => {
    const table = tableOf(played, {}, 2, { realDice: true });
    score(table, 8);
    const faces = table.view().board.dice.with(0, 2);
    expect(table.move({ type: "correct", faces })).toEqual({ ok: false, reason: "illegal" });
  });

  it("changes the rules' key only when it is on", () => {
    expect(rulesKeyOf(game.id, { gap: false, gapUpTo: 20 })).toBe(game.id);
    expect(rulesKeyOf(game.id, { gap: true, gapUpTo: 20 })).toBe(`${game.id} gap=true gapUpTo=20`);
  });

  it.each(locales())("is explained in %s, alone and together", (locale) => {
    const words = loadMessages(locale).games[game.id].how;
    const linesOf = (table: TestTable) =>
      table.view().board.howToPlay.map(({ text }) => translator(locale)(text.key, text.values));
    expect(linesOf(tableOf(played, {}, 2))).toContain(words.gap);
    expect(linesOf(tableOf(played, {}, 1, { scoreToBeat: 30 }))).toContain(words.gapAlone);
  });
});

it("takes the lowest of the other totals as the best when the lowest wins", () => {
  const table = tableOf(SEVENS, { winner: "lowest" }, 3);
  for (const points of [12, 5]) {
    SEVENS.score(table, points);
    table.answerAll();
  }
  SEVENS.score(table, 8);
  expect(asked(table)).toMatchObject({ higher: 8, lower: 5, own: "higher" });
});

it("is asked after a turn of Sevens that lost all its dice, and before the game ends", () => {
  const table = tableOf(SEVENS, { rounds: 1 }, 1, { scoreToBeat: 9 });
  table.roll([3, 4]);
  table.answer([0, 1]);
  expect(table.view()).toMatchObject({ status: "playing", prompt: { asked: { higher: 9, lower: 0 } } });
  table.answer(9);
  expect(table.view().status).toBe("finished");
});
