import { describe, expect, it } from "vitest";
import type { Move } from "@/lib/engine/wire";
import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import { gameOf, PRESETS } from "@/lib/games";
import { NONE_LEFT, typed } from "@/lib/games/test-questions";
import { isRight, rightAnswer, skillOf } from "./prompts";
import { levelOf, levelOfCounts, type Level } from "./level";
import { SKILLS, type Skill } from "./skills";

const tries = (right: number, wrong = 0) => [...Array(wrong).fill(false), ...Array(right).fill(true)];

/** The share of 20,000 simulated children, each right at `rate`, who end at each level. */
function shares(rate: number, prompts: number) {
  const random = seededRandom(prompts);
  const counts: Record<Level, number> = { notEnough: 0, needsHelp: 0, gettingThere: 0, secure: 0 };
  for (let child = 0; child < 20_000; child++)
    counts[levelOf(Array.from({ length: prompts }, () => random() < rate))] += 1 / 20_000;
  return counts;
}

describe("a level", () => {
  it("admits doubt after a few answers", () => {
    expect([[], tries(3), tries(9), tries(0, 4), tries(4, 2)].map(levelOf)).toEqual(
      Array(5).fill("notEnough"),
    );
  });

  it("changes at the counts that the docs give", () => {
    const bounds = (asked: number) => {
      const levels = Array.from({ length: asked + 1 }, (_, right) => levelOfCounts(right, asked));
      return [levels.lastIndexOf("needsHelp"), levels.indexOf("secure")];
    };
    expect([5, 10, 15, 20].map(bounds)).toEqual([
      [1, -1],
      [5, 10],
      [8, 14],
      [12, 18],
    ]);
  });

  it.each([20, 45])("sorts simulated children after %i prompts", (prompts) => {
    const [strong, middling, weak] = [0.95, 0.8, 0.5].map((rate) => shares(rate, prompts));
    expect(strong.needsHelp).toBeLessThan(0.02);
    expect(middling.needsHelp).toBeLessThan(0.1);
    expect(weak.needsHelp).toBeGreaterThan(0.85);
    expect(strong.secure).toBeGreaterThan(0.85);
    expect(weak.secure).toBeLessThan(0.01);
  });

  it("recognises a child who improves, however long they struggled", () => {
    expect([12, 13, 18].map((right) => levelOf(tries(right, 500)))).toEqual([
      "needsHelp",
      "gettingThere",
      "secure",
    ]);
  });

  it("notices a child who slips", () => {
    expect(levelOf([...tries(500), ...tries(0, 8)])).toBe("needsHelp");
  });

  it.each(PRESETS)(
    "is secure in no arithmetic for a child who only says none left or 0 in $name",
    (preset) => {
      const game = gameOf(preset.game);
      const dice = diceFrom(seededRandom(1));
      const firstTries = new Map<Skill | null, boolean[]>();
      for (let played = 0; played < 20; played++) {
        let state = game.start(preset.rules, 1, 0);
        while (game.progress(state).activeSeat !== null) {
          const question = game.question(state);
          if (question) {
            const right = isRight(question, question.kind === "findGroup" ? NONE_LEFT : typed(0));
            firstTries.set(skillOf(question), [...(firstTries.get(skillOf(question)) ?? []), right]);
            state = game.confirm(state, rightAnswer(question));
          } else {
            const category = game.view(state).choices.at(-1);
            const move: Move = category ? { type: "pick", category } : { type: "roll" };
            state = game.move(state, move, dice);
          }
        }
      }
      // No fact past 10 has the answer 0. In every other preset this child is sometimes right.
      expect([...firstTries.values()].flat().includes(true)).toBe(!preset.id.endsWith("Past10"));
      const secure = SKILLS.filter((skill) => levelOf(firstTries.get(skill) ?? []) === "secure");
      expect(secure.filter((skill) => skill !== "yachtRules")).toEqual([]);
    },
  );
});
