import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { currentPrompt } from "@/lib/engine/prompts";
import { replay } from "@/lib/engine/replay";
import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import { rollForStart, startState, statusOf } from "@/lib/engine/state";
import { sensibleCommand, step } from "@/lib/engine/step";
import { viewFor } from "@/lib/engine/view";
import { loadMessages, locales, translator } from "@/lib/server/platform/messages";
import { promptOf } from "@/lib/tutor/prompts";
import { GAMES, PRESETS, presetWithKey, rulesKeyOf } from ".";
import { setupOf } from "./testing";

const SEEDED = { seed: 7, numRuns: 40 };
const MOST_COMMANDS = 100_000;

function anyValue(field) {
  if (field.type === "number") return fc.integer({ min: field.min, max: field.max });
  return field.type === "toggle" ? fc.boolean() : fc.constantFrom(...field.choices.map(({ value }) => value));
}

function anyTable(game) {
  const rules = fc
    .record(Object.fromEntries(game.ruleFields.map((field) => [field.name, anyValue(field)])))
    .filter((given) => game.rulesSchema.safeParse(given).success);
  return fc.record({ rules, seats: fc.integer({ min: 1, max: game.soloOnly ? 1 : 6 }), seed: fc.nat() });
}

/** Anything that some seat might send: sensible half the time, else a random move, answer or hint. */
function anyCommand(game, state, random) {
  if (random() < 0.5) return sensibleCommand(game, state);
  const below = (limit) => Math.floor(random() * limit);
  const board = game.view(state.board);
  const seat = random() < 0.7 ? board.activeSeat : below(state.seats.length);
  const positions = [...board.dice.keys()].filter(() => random() < 0.4);
  const prompt = currentPrompt(game, state);
  const onPrompt = { seat, prompt: prompt?.number ?? 0, step: prompt?.work[seat]?.steps ?? 0 };
  const move = { seat, version: state.version };
  return [
    { ...move, type: "roll", keep: board.roll?.canKeep ? positions : [] },
    { ...move, type: "stop" },
    { ...move, type: "pick", category: board.scorecard[below(board.scorecard.length)]?.id ?? "ones" },
    { ...onPrompt, type: "hint" },
    { ...onPrompt, type: "answer", answer: { type: "number", value: below(20) } },
    { ...onPrompt, type: "answer", answer: { type: "group", positions } },
    { ...onPrompt, type: "answer", answer: { type: "noneLeft" } },
  ][below(7)];
}

function playOut(game, { rules, seats, seed }, onStep = () => {}) {
  const random = seededRandom(seed);
  const dice = diceFrom(random);
  const setup = setupOf(game, rules, seats, { startRolls: rollForStart(seats, dice) });
  let state = startState(game, setup);
  const log = [];
  for (let sent = 0; sent < MOST_COMMANDS && statusOf(game, state) === "playing"; sent++) {
    const command = anyCommand(game, state, random);
    const result = step(game, state, command, dice);
    if (!result.ok) continue;
    onStep(state, command, result);
    log.push({ command, rolled: result.rolled });
    state = result.state;
  }
  return { setup, state, log };
}

const stored = (value) => JSON.parse(JSON.stringify(value));

describe.each(Object.values(GAMES))("$name", (game) => {
  it("ends under any rules and any play, and its stored log replays to its state", () => {
    fc.assert(
      fc.property(anyTable(game), (table) => {
        const { setup, state, log } = playOut(game, table);
        const { board, status, winners } = viewFor(game, state, [0]);
        expect(status).toBe("finished");
        if (game.unscored) expect([winners, board.totals, board.scorecard]).toEqual([[], [], []]);
        else expect(winners.length).toBeGreaterThan(0);
        expect(game.progress(state.board).totals).toHaveLength(table.seats);
        expect(board.totals).toEqual(
          board.totals.map((_, seat) => board.scorecard.reduce((sum, row) => sum + row.scores[seat], 0)),
        );
        expect(replay(game, stored(setup), stored(log))).toEqual(stored(state));
      }),
      SEEDED,
    );
  });

  it("lets no wrong answer, hint or play-along change the board or what another seat sees", () => {
    const check = (before, command, { state, outcome, recorded }) => {
      if (!recorded || (outcome.type === "right" && !recorded.playAlong)) return;
      expect(state.board).toBe(before.board);
      const other = (command.seat + 1) % state.seats.length;
      if (other !== command.seat)
        expect(viewFor(game, state, [other])).toEqual(viewFor(game, before, [other]));
    };
    fc.assert(
      fc.property(anyTable(game), (table) => void playOut(game, table, check)),
      { ...SEEDED, numRuns: 15 },
    );
  });

  it("builds views that do not depend on the answer key", () => {
    const question = (board) => {
      const asked = game.question(board);
      if (!asked) return null;
      // Spoils every field that the child is not sent.
      const spoiled = Object.fromEntries(Object.keys(asked).map((field) => [field, null]));
      return { ...spoiled, ...promptOf(asked).asked(asked) };
    };
    const check = (_, command, { state }) => {
      const view = viewFor(game, state, [command.seat]);
      if (view.prompt?.steps) return;
      expect(viewFor({ ...game, question }, state, [command.seat])).toEqual(view);
      if (view.prompt) expect(view.board.stop).toBeNull();
    };
    fc.assert(
      fc.property(anyTable(game), (table) => void playOut(game, table, check)),
      { ...SEEDED, numRuns: 10 },
    );
  });

  it("taps only what is in view in its demonstration, with dice that its rules can roll", () => {
    fc.assert(
      fc.property(anyTable(game), ({ rules }) => {
        const { highestFace } = game.view(game.start(rules, 1, 0));
        for (const { dice, buttons, taps, target } of game.demo(rules)) {
          const inView = [...buttons, ...dice.map((_, position) => `die ${position}`)];
          expect(taps.filter((tap) => !inView.includes(tap))).toEqual([]);
          expect(dice.filter((face) => face < 1 || face > highestFace)).toEqual([]);
          const tapped = dice.filter((_, position) => taps.includes(`die ${position}`));
          if (target && tapped.length > 0) expect(tapped.reduce((a, b) => a + b)).toBe(target);
        }
      }),
      SEEDED,
    );
  });

  it.each(locales())("has every word of its board in %s", (locale) => {
    const say = translator(locale);
    expect(loadMessages(locale).games[game.id].name).toBeTruthy();
    fc.assert(
      fc.property(anyTable(game), ({ rules, seats }) => {
        const { howToPlay, scorecard } = game.view(game.start(rules, seats, 0));
        for (const { key, values } of [
          ...howToPlay.map(({ text }) => text),
          ...game.demo(rules).map((scene) => scene.say),
          ...scorecard.flatMap((row) => [row.label, row.rule ?? row.label]),
        ]) {
          expect(say(key, values)).not.toContain(key);
        }
      }),
      SEEDED,
    );
  });
});

it("tells every preset from the others by its rules", () => {
  expect(PRESETS.map(({ game, rules }) => presetWithKey(rulesKeyOf(game, rules)).id)).toEqual(
    PRESETS.map(({ id }) => id),
  );
});

it.each(Object.keys(GAMES))("keeps the key of %s rules that were stored before a rule was added", (id) => {
  expect(rulesKeyOf(id, {})).toBe(rulesKeyOf(id, GAMES[id].rulesSchema.parse({})));
});

it("rolls again for who starts among those tied for highest", () => {
  const throws = [
    [5, 2, 5],
    [3, 3],
    [1, 4],
  ];
  const startRolls = rollForStart(3, () => throws.shift());
  expect(startRolls.map((round) => round.map(({ seat }) => seat))).toEqual([
    [0, 1, 2],
    [0, 2],
    [0, 2],
  ]);
  for (const game of Object.values(GAMES).filter(({ soloOnly }) => !soloOnly)) {
    expect(game.progress(startState(game, setupOf(game, {}, 3, { startRolls })).board).activeSeat).toBe(2);
  }
});
