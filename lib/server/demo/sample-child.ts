// How the sample school's children answer. Unlike a real child they see the answer key, so each can have a typical mistake.
import type { Command } from "@/lib/engine/command";
import type { Game } from "@/lib/engine/game";
import { currentPrompt } from "@/lib/engine/prompts";
import { pick, type Random } from "@/lib/engine/seeded";
import type { TableState } from "@/lib/engine/state";
import { sensibleCommand } from "@/lib/engine/step";
import {
  asksNumber,
  diagnose,
  factOf,
  isRight,
  rightNumber,
  skillOf,
  type Question,
} from "@/lib/tutor/prompts";
import type { Mistake } from "@/lib/tutor/mistakes";
import type { Answer } from "@/lib/tutor/question";
import type { Skill } from "@/lib/tutor/skills";

export interface Ability {
  /** The chance of a right first try at an ordinary prompt. */
  accuracy: number;
  weakSkills: Skill[];
  /** The mistake that this child mostly makes, where the question allows it. */
  habit: Mistake | null;
  secondsToAnswer: number;
  /** From 0 to 1, for a child who knows some facts better than others. */
  knows?: (fact: number) => number;
}

const WEAK_SKILL_FACTOR = 0.55;
/** A sum is missed this many times as often as reading one die. */
const ONE_DIE_EASE = 5;
/** How often a child who does not know the answer asks for a hint. */
const HINT_INSTEAD_OF_GUESS = 0.15;

function chanceOfRight(ability: Ability, question: Question, hintStep: number): number {
  if (hintStep === 3) return 1;
  const skill = skillOf(question);
  const fact = factOf(question);
  const known = fact === null ? 1 : (ability.knows?.(fact) ?? 1);
  const unaided =
    ability.accuracy * known * (skill && ability.weakSkills.includes(skill) ? WEAK_SKILL_FACTOR : 1);
  return 1 - (1 - unaided) / (1 + hintStep) / (skill === "readDie" ? ONE_DIE_EASE : 1);
}

function plausibleAnswers(question: Question): Answer[] {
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
function wrongAnswerOf(ability: Ability, question: Question, random: Random): Answer | undefined {
  const wrong = plausibleAnswers(question).filter((answer) => !isRight(question, answer));
  const showing = (mistake: Mistake | null): Answer[] =>
    mistake && random() < 0.7 ? wrong.filter((answer) => diagnose(question, answer).includes(mistake)) : [];
  return pick(showing(ability.habit), random) ?? pick(showing("offByOne"), random) ?? pick(wrong, random);
}

/** The computer's own move, except that an answer may be wrong or give way to a hint. `abilities` has one for each child's seat. */
export function nextCommand(
  game: Game,
  state: TableState,
  abilities: Ability[],
  random: Random,
): Command | null {
  const sensible = sensibleCommand(game, state);
  const prompt = currentPrompt(game, state);
  const ability = sensible && abilities[sensible.seat];
  if (sensible?.type !== "answer" || !prompt || !ability) return sensible;
  if (random() < chanceOfRight(ability, prompt.question, prompt.work[sensible.seat]?.hintStep ?? 0))
    return sensible;
  const { answer, ...about } = sensible;
  if (random() < HINT_INSTEAD_OF_GUESS) return { ...about, type: "hint" };
  return { ...about, answer: wrongAnswerOf(ability, prompt.question, random) ?? answer };
}
