import { describe, expect, it } from "vitest";
import { addDays } from "@/lib/calendar/days";
import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import { gameOf } from "@/lib/games";
import { findGroups } from "@/lib/games/sevens/groups";
import { asksNumber, factOf, sentenceOf, type Question } from "@/lib/tutor/prompts";
import { stageOfFact, STAGES } from "@/lib/tutor/stages";
import { PATH_MINUTES } from "./child";
import { gamesOfDay, PROMPTS_A_MINUTE, type DayGame, type GameDay } from "./stage-games";

const DAYS = [0, 1, 2, 3].map((days) => addDays("2027-01-04", days));
const TURNS = 400;
/** Higher where the dice cannot go lower: a die has at least three faces, and Yacht's have six. */
const MOST_BEYOND = { 1: 0.27, 2: 0.27, 3: 0.17, 10: 0.22 };

const gamesAt = (stage: number, more: Partial<GameDay> = {}) =>
  gamesOfDay({ stage, day: DAYS[0]!, minutes: 10, grade: 3, ...more });

/** The questions of each turn, for two players who choose as the computer does. */
function turnsOf({ game: id, rules }: DayGame): Question[][] {
  const [game, dice] = [gameOf(id), diceFrom(seededRandom(1))];
  const turns: Question[][] = [[]];
  let state = game.start(rules, 2, 0);
  while (turns.length <= TURNS) {
    const [question, before] = [game.question(state), game.progress(state).turnsPlayed];
    if (question) turns.at(-1)!.push(question);
    state = question
      ? game.confirm(state, game.botAnswer(state, question))
      : game.move(state, game.botMove(state), dice);
    if (game.progress(state).turnsPlayed > before) turns.push([]);
    if (game.progress(state).activeSeat === null) state = game.start(rules, 2, 0);
  }
  return turns.slice(0, TURNS);
}

/**
 * The stage that a question belongs to; null for finding a group, reading one die and a score by rule. Of those that
 * are no fact, a sum up to 20 goes with stage 7 and anything else with stage 9, the last of adding and taking away.
 */
function stageAsked(question: Question): number | null {
  if (!asksNumber(question) || sentenceOf(question).terms.length < 2) return null;
  const [fact, { sign, result }] = [factOf(question), sentenceOf(question)];
  if (fact !== null) return stageOfFact(fact);
  return !sign && result <= 20 ? 7 : 9;
}

function measure(game: DayGame, stage: number) {
  const turns = turnsOf(game);
  const stages = turns.map((questions) => questions.flatMap((question) => stageAsked(question) ?? []));
  return {
    beyond: stages.flat().filter((asked) => asked > stage).length / stages.flat().length,
    turnsWithArithmetic: stages.filter((asked) => asked.length > 0).length / TURNS,
    promptsPerTurn: turns.flat().length / TURNS,
  };
}

describe.each(STAGES)("the games of stage $number", ({ number: stage }) => {
  const games = (stage === 4 ? DAYS : DAYS.slice(0, 1)).flatMap((day) => gamesAt(stage, { day }));

  it("keep to the stage, have arithmetic in most turns and fill about half the minutes", () => {
    for (const game of games) {
      const { beyond, turnsWithArithmetic, promptsPerTurn } = measure(game, stage);
      expect(beyond).toBeLessThan(MOST_BEYOND[stage] ?? 0.12);
      expect(turnsWithArithmetic).toBeGreaterThan(0.5);
      if (!game.rules.rounds) continue;
      const minutes = (Number(game.rules.rounds) * promptsPerTurn) / PROMPTS_A_MINUTE;
      expect(Math.abs(minutes - 5)).toBeLessThan(1);
    }
  });

  it("look different to a child who cannot read, and show a group that their rules take out", () => {
    const [first, second] = gamesAt(stage);
    expect(first.sample.dice.length).not.toBe(second.sample.dice.length);
    for (const { rules, sample } of games.filter(({ rules }) => rules.target)) {
      expect(Math.max(...sample.dice)).toBeLessThanOrEqual(sample.highestFace);
      expect(findGroups(sample.dice, rules)).not.toEqual([]);
    }
  });

  it("ask no gap above 20 below grade 2", () => {
    for (const grade of [0, 1])
      for (const { rules } of gamesAt(stage, { grade })) expect(rules.gap ? rules.gapUpTo : 20).toBe(20);
  });
});

it("changes stage 4's target each day, from 6 to 9", () => {
  expect(DAYS.map((day) => gamesAt(4, { day })[0].rules.target).sort()).toEqual([6, 7, 8, 9]);
});

it("plays more rounds in more minutes", () => {
  expect(PATH_MINUTES.map((minutes) => gamesAt(7, { minutes })[0].rules.rounds)).toEqual([3, 5, 8]);
});

it("asks gaps at stage 9, times from stage 10, and both at stage 12", () => {
  const kindsAt = (stage: number) =>
    new Set(
      turnsOf(gamesAt(stage)[0])
        .flat()
        .map(({ kind }) => kind),
    );
  expect([8, 9, 10, 11, 12].map(kindsAt).map((kinds) => [kinds.has("gap"), kinds.has("times")])).toEqual([
    [false, false],
    [true, false],
    [false, true],
    [false, true],
    [true, true],
  ]);
});
