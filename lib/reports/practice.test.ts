import { expect, test } from "vitest";
import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import type { Move } from "@/lib/engine/wire";
import { gameOf, presetOf } from "@/lib/games";
import { factOf, rightAnswer, skillOf, type Question } from "@/lib/tutor/prompts";
import { sum } from "@/lib/tutor/question";
import { SKILLS } from "@/lib/tutor/skills";
import { presetForFacts } from "./facts";
import { gamesToAssign, practicePresets } from "./suggestions";

const SCORE_TO_BEAT = 45;

/** What a child is asked with fair dice, which is all that practice dice promise a child who struggles. The child keeps no dice. */
function questionsIn(presetId: string, games: number, seed: number): Question[] {
  const preset = presetOf(presetId)!;
  const [game, dice] = [gameOf(preset.game), diceFrom(seededRandom(seed))];
  const questions = [];
  for (let played = 0; played < games; played++) {
    let state = game.start(preset.rules, 1, 0, SCORE_TO_BEAT);
    while (game.progress(state).activeSeat !== null) {
      const question = game.question(state);
      if (question) questions.push(question);
      const unplanned = (move: Move): Move => (move.type === "roll" ? { type: "roll" } : move);
      state = question
        ? game.confirm(state, rightAnswer(question))
        : game.move(state, unplanned(game.botMove(state)), dice);
    }
  }
  return questions;
}

const PRACTICES = SKILLS.flatMap((skill) => practicePresets(skill).map((preset) => [skill, preset]));

test.each(PRACTICES)("a group's practice of %s in %s asks that skill", (skill, preset) => {
  const counts = Array.from(
    { length: 50 },
    (_, seed) =>
      questionsIn(preset, gamesToAssign(skill), seed).filter((each) => skillOf(each) === skill).length,
  );
  expect(counts.filter((count) => count === 0).length).toBe(0);
  expect(sum(counts) / counts.length).toBeGreaterThanOrEqual(5);
});

test("the practice offered for a weak fact asks that fact", () => {
  const asked = Object.fromEntries(
    ["make5", "firstSevens", "make10"].map((preset) => [preset, questionsIn(preset, 200, 1).map(factOf)]),
  );
  const addends = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const facts = addends.flatMap((small) => addends.slice(small - 1).map((large) => small * 10 + large));
  const neverAsked = facts.filter((fact) => !asked[presetForFacts([fact])].includes(fact));
  expect(neverAsked).toEqual([]);
});
