// A simulated child plays solo Sevens, for the tests of practice dice and the figures in docs/skills.md.
import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import { factOf, rightAnswer, skillOf } from "@/lib/tutor/prompts";
import { LATEST_PROMPTS, learnerFrom, type Learner } from "@/lib/tutor/learner";
import { RECENT_PROMPTS } from "@/lib/tutor/level";
import { SKILLS, type Skill } from "@/lib/tutor/skills";
import { botMove } from "./bot";
import { practiceDice } from "./practice";
import { question } from "./question";
import type { SevensRules } from "./rules";
import { confirm, move, start } from "./turn";

export interface Played {
  skill: Skill | null;
  fact: number | null;
  firstTry: boolean;
}

export interface Simulation {
  rules: SevensRules;
  dice: "fair" | "practice";
  /** The child's true chance of a right first try. */
  chance: (skill: Skill | null, fact: number | null) => number;
  prompts: number;
  seed: number;
}

function learnerAfter(played: Played[], bySkill: Map<Skill | null, boolean[]>): Learner {
  const counts = SKILLS.map((skill) => {
    const recent = bySkill.get(skill) ?? [];
    return [skill, { asked: recent.length, right: recent.filter(Boolean).length }];
  });
  return learnerFrom(Object.fromEntries(counts), played.slice(-LATEST_PROMPTS));
}

/** The child starts with no history, and stops or rolls as the bot would. */
export function simulate({ rules, dice, chance, prompts, seed }: Simulation): Played[] {
  const random = seededRandom(seed);
  const played: Played[] = [];
  const bySkill = new Map<Skill | null, boolean[]>();
  let state = start(rules, 1, 0);
  while (played.length < prompts) {
    const asked = question(state);
    if (asked) {
      const [skill, fact] = [skillOf(asked), factOf(asked)];
      const firstTry = random() < chance(skill, fact);
      played.push({ skill, fact, firstTry });
      bySkill.set(skill, [...(bySkill.get(skill) ?? []), firstTry].slice(-RECENT_PROMPTS));
      state = confirm(state, rightAnswer(asked));
    } else {
      const source =
        dice === "fair" ? diceFrom(random) : practiceDice(state, learnerAfter(played, bySkill), random);
      state = move(state, botMove(state), source) ?? start(rules, 1, 0);
    }
  }
  return played;
}

export function shareOf(played: Played[], counts: (prompt: Played) => boolean): number {
  return played.filter(counts).length / played.length;
}
