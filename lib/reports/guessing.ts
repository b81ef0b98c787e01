// What a child who guesses might have answered, to compare a mistake with.
import { LRUCache } from "lru-cache";
import {
  asksNumber,
  diagnose,
  isRight,
  promptOf,
  rightNumber,
  type NumberQuestion,
  type Question,
} from "@/lib/tutor/prompts";
import type { Mistake } from "@/lib/tutor/mistakes";
import { choicesOf, sum, type Answer } from "@/lib/tutor/question";

export interface WrongAnswer {
  question: Question;
  answer: Answer;
}

/** One wrong answer that could have been given. */
export interface Guess {
  /** The number, or the dice's positions, as text. */
  key: string;
  fits: Mistake[];
  /** How likely it is, beside the question's other guesses, from a child who guesses blindly. */
  blind: number;
  /** The same from a child who estimates: near the right number, or always with some dice. */
  near: number;
  /** The same from a child who picks any number between the lowest and the highest that they have typed. */
  inRange: number;
}

const SMALLEST_TOP_GUESS = 11;
const NEAR = 3;
/** Fewer different numbers than this are favourites, or a mistake that always gives the same one, and not a range. */
const FEWEST_IN_RANGE = 4;
/** Far enough from the right number to hold every answer that a slip gives. */
const FAR = 10;

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** The mistakes that fit a wrong answer, less those that any wrong answer would fit. */
export function evidenceIn({ question, answer }: WrongAnswer): Mistake[] {
  return diagnose(question, answer).filter(
    (mistake) => promptOf(question).isEvidence?.(question, answer, mistake) ?? true,
  );
}

/** Children meet the same facts and dice again and again, and each question is tried with dozens of numbers. */
const fitsByQuestion = new LRUCache<string, Map<number, Mistake[]>>({
  max: 2000,
  memoMethod: () => new Map(),
});

function numberGuesses(question: NumberQuestion, typed: number[]): Guess[] {
  const known = fitsByQuestion.memo(JSON.stringify(question));
  const fitsOf = (value: number): Mistake[] => {
    if (!known.has(value)) known.set(value, evidenceIn({ question, answer: { type: "number", value } }));
    return known.get(value)!;
  };
  const right = rightNumber(question);
  const top = Math.max(SMALLEST_TOP_GUESS, right + NEAR);
  const varies = typed.length >= FEWEST_IN_RANGE;
  const [lowest, highest] = [Math.min(...typed), Math.max(...typed)];
  return [...new Set([...range(0, top), ...range(right, right + FAR), ...typed])]
    .filter((value) => value !== right)
    .map((value) => ({
      key: String(value),
      fits: fitsOf(value),
      blind: Number(value <= top),
      near: Number(Math.abs(value - right) <= NEAR),
      inRange: Number(varies && value <= top && value >= lowest && value <= highest),
    }));
}

function groupGuesses(question: Question, given: Answer): Guess[] {
  const wrong = choicesOf(question.dice).filter(
    (positions) => !isRight(question, { type: "group", positions }),
  );
  const size = given.type === "group" ? given.positions.length : 2;
  const groups = wrong.map((positions) => ({
    key: positions.join(" "),
    fits: evidenceIn({ question, answer: { type: "group", positions } }),
    // Whether to tap a pair or a handful is a matter of habit, so it is taken as given.
    blind: Number(positions.length === size),
    near: Number(positions.length === size),
    inRange: Number(positions.length === size),
  }));
  if (isRight(question, { type: "noneLeft" })) return groups;
  // There are two buttons, so "none left" is half of the blind guesses.
  const half = Math.max(1, sum(groups.map(({ blind }) => blind)));
  const fits = evidenceIn({ question, answer: { type: "noneLeft" } });
  return [...groups, { key: "noneLeft", fits, blind: half, near: 0, inRange: 0 }];
}

/** `typed` are the numbers that the child has given to any question. */
export function guessesAt({ question, answer }: WrongAnswer, typed: number[]): Guess[] {
  return asksNumber(question) ? numberGuesses(question, typed) : groupGuesses(question, answer);
}

/** The chance of at least `count` successes in independent trials that have these chances. */
export function chanceOfAtLeast(count: number, chances: number[]): number {
  const exactly = [1, ...chances.map(() => 0)];
  for (const [tried, chance] of chances.entries()) {
    for (let at = tried + 1; at > 0; at--)
      exactly[at] = exactly[at]! * (1 - chance) + exactly[at - 1]! * chance;
    exactly[0]! *= 1 - chance;
  }
  return sum(exactly.slice(count));
}
