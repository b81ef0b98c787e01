import type { Random } from "@/lib/engine/seeded";
import { asksNumber, diagnose, isRight, rightNumber, skillOf, type Question } from "@/lib/tutor/prompts";
import type { Mistake } from "@/lib/tutor/diagnose";
import type { Answer } from "@/lib/tutor/question";
import type { Skill } from "@/lib/tutor/skills";

export interface Ability {
  /** The chance of a right first try at an ordinary prompt. */
  accuracy: number;
  weakSkills: Skill[];
  /** The mistake that this child makes whenever the dice allow it. */
  habit: Mistake | null;
  secondsToAnswer: number;
}

const WEAK_SKILL_FACTOR = 0.55;
/** Reading one die is missed this much more rarely than a sum. */
const ONE_DIE_EASE = 5;

export function pick<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}

export function chanceOfRight(ability: Ability, question: Question, hintStep: number): number {
  if (hintStep === 3) return 1;
  const skill = skillOf(question);
  const unaided = ability.accuracy * (skill && ability.weakSkills.includes(skill) ? WEAK_SKILL_FACTOR : 1);
  return 1 - (1 - unaided) / (1 + hintStep) / (skill === "readDie" ? ONE_DIE_EASE : 1);
}

function candidates(question: Question): Answer[] {
  if (asksNumber(question)) {
    const right = rightNumber(question);
    const values = [0, question.dice.length, ...Array.from({ length: 24 }, (_, index) => right - 11 + index)];
    return [...new Set(values)].filter((value) => value >= 0).map((value) => ({ type: "number", value }));
  }
  const positions = [...question.dice.keys()];
  const pairs = positions.flatMap((first) => positions.slice(first + 1).map((second) => [first, second]));
  return [
    { type: "noneLeft" },
    ...(pairs.length > 0 ? pairs : [[0]]).map((chosen): Answer => ({ type: "group", positions: chosen })),
  ];
}

/** A wrong answer of the sort that children give: the child's habit if it fits, else mostly a slip of one. */
export function wrongAnswerOf(ability: Ability, question: Question, random: Random): Answer | undefined {
  const wrong = candidates(question).filter((answer) => !isRight(question, answer));
  const showing = (mistake: Mistake | null): Answer[] =>
    mistake && random() < 0.7 ? wrong.filter((answer) => diagnose(question, answer).includes(mistake)) : [];
  return pick(showing(ability.habit), random) ?? pick(showing("offByOne"), random) ?? pick(wrong, random);
}
