import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import { gameOf, type GamePreset } from "@/lib/games";
import { giveWay } from "@/lib/pacing/give-way";
import {
  asksNumber,
  promptOf,
  rightAnswer,
  rightNumber,
  sentenceOf,
  skillOf,
  type Question,
} from "@/lib/tutor/prompts";
import type { Level } from "@/lib/tutor/level";
import type { Message } from "@/lib/tutor/message";
import { SKILLS, type Skill } from "@/lib/tutor/skills";
import type { SkillLevels } from "../skills/skill-levels";

export interface Problem {
  question: Question;
  /** For a category: its name, and how it scores. */
  row?: { label: Message; rule?: Message };
}

/** Stops the search when a skill has fewer different problems than were asked for. */
const MOST_STEPS = 6000;
const STEPS_A_SLICE = 100;

/** Those that need help, the most basic first; then those on their way, the weakest first. */
export function weakSkills(levels: SkillLevels): Skill[] {
  const at = (level: Level): Skill[] => SKILLS.filter((skill) => levels[skill].level === level);
  const share = (skill: Skill): number => levels[skill].right / levels[skill].asked;
  return [...at("needsHelp"), ...at("gettingThere").sort((a, b) => share(a) - share(b))];
}

const rowOf = (question: Question): string | undefined => promptOf(question).row?.(question);

/** Equal for questions that look the same on paper. */
function lookOf(question: Question): string {
  if (rowOf(question)) return `${rowOf(question)} ${question.dice}`;
  return (asksNumber(question) ? sentenceOf(question).terms : question.dice).join();
}

const isZero = (question: Question): boolean => asksNumber(question) && rightNumber(question) === 0;

/** Most scores given by a rule are 0, and a sheet of zeros could be filled in without looking. */
function oneZeroTooMany(question: Question, found: Problem[]): boolean {
  const zeros = found.filter((problem) => isZero(problem.question)).length;
  return isZero(question) && zeros > found.length - zeros + 1;
}

/** A difference with a 0 in it, or a product with a 0 or a 1. */
function needsNoWorking(question: Question): boolean {
  if (!asksNumber(question)) return false;
  const { terms, sign, result } = sentenceOf(question);
  return sign !== undefined && Math.min(...terms, result) <= (sign === "×" ? 1 : 0);
}

/** Such facts are half of some skills, and get one place in four on a sheet. */
function oneEasyTooMany(question: Question, found: Problem[]): boolean {
  const easy = found.filter((problem) => needsNoWorking(problem.question)).length;
  return needsNoWorking(question) && 4 * easy >= found.length;
}

/**
 * Up to `count` different problems in a skill. They are met by playing the preset, so they are exactly the
 * questions that the game asks, and any game can supply them.
 */
export async function problemsFor(
  preset: GamePreset,
  skill: Skill,
  count: number,
  seed: number,
): Promise<Problem[]> {
  const game = gameOf(preset.game);
  const dice = diceFrom(seededRandom(seed));
  const found = new Map<string, Problem>();
  let state = game.start(preset.rules, 1, 0);
  for (let step = 0; step < MOST_STEPS && found.size < count; step++) {
    if (step % STEPS_A_SLICE === 0) await giveWay();
    const { activeSeat, totals } = game.progress(state);
    // Each game's total is the next one's score to beat, for rules that ask about it.
    if (activeSeat === null) state = game.start(preset.rules, 1, 0, totals[0]);
    const question = game.question(state);
    const soFar = [...found.values()];
    if (
      question &&
      skillOf(question) === skill &&
      !oneZeroTooMany(question, soFar) &&
      !oneEasyTooMany(question, soFar)
    ) {
      const row = game.view(state).scorecard.find(({ id }) => id === rowOf(question));
      found.set(lookOf(question), { question, row });
    }
    state = question
      ? game.confirm(state, rightAnswer(question))
      : game.move(state, game.botMove(state), dice);
  }
  return [...found.values()];
}
