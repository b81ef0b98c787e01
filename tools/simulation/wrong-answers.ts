// Ways to answer wrongly: by guessing, or by always making one known ("planted") mistake. They check that reports
// name the planted mistake as the cause, and name no cause for a guesser.
import { currentPrompt } from "@/lib/engine/prompts";
import { diceFrom, pick, seededRandom, type Random } from "@/lib/engine/seeded";
import { startState } from "@/lib/engine/state";
import { sensibleCommand, step } from "@/lib/engine/step";
import { gameOf, presetOf } from "@/lib/games";
import { NONE_LEFT, tapped, typed } from "@/lib/games/test-questions";
import { setupOf } from "@/lib/games/testing";
import { causesOf } from "@/lib/reports/causes";
import { range, type WrongAnswer } from "@/lib/reports/guessing";
import type { Mistake } from "@/lib/tutor/mistakes";
import {
  asksNumber,
  isRight,
  rightNumber,
  sentenceOf,
  type NumberQuestion,
  type Question,
} from "@/lib/tutor/prompts";
import { choicesOf, facesAt, sum, type Answer } from "@/lib/tutor/question";

/** Gives undefined for a question that the child would not get wrong in this way. */
export type WayOfAnswering = (question: Question, random: Random) => Answer | undefined;

const between = (from: number, to: number, random: Random): number =>
  from + Math.floor(random() * (to - from + 1));

const QUESTIONS_A_GAME = 1500;

/** The questions of solo games that are played as the computer would. */
export function questionsOf(presetId: string, rules: object = {}): Question[] {
  const preset = presetOf(presetId);
  if (!preset) throw new Error(`Unknown preset: ${presetId}`);
  const game = gameOf(preset.game);
  const start = startState(game, setupOf(game, { ...preset.rules, ...rules }));
  const dice = diceFrom(seededRandom(1));
  const questions: Question[] = [];
  for (let state = start; questions.length < QUESTIONS_A_GAME;) {
    const prompt = currentPrompt(game, state);
    if (prompt) questions.push(prompt.question);
    const command = sensibleCommand(game, state);
    const result = command && step(game, state, command, dice);
    state = result?.ok ? result.state : start;
  }
  return questions;
}

const typing =
  (values: (question: NumberQuestion, random: Random) => number[]): WayOfAnswering =>
  (question, random) => {
    const value = asksNumber(question) ? pick(values(question, random), random) : undefined;
    return value === undefined || value < 0 ? undefined : typed(value);
  };

type GroupQuestion = Exclude<Question, NumberQuestion>;

const tapping =
  (suits: (faces: number[], question: GroupQuestion) => boolean): WayOfAnswering =>
  (question, random) => {
    if (asksNumber(question)) return undefined;
    const choices = choicesOf(question.dice).filter((set) => suits(facesAt(question.dice, set), question));
    const positions = pick(choices, random);
    return positions && tapped(...positions);
  };

const guessesNumbers = typing(() => range(0, 11));
const guessesGroups: WayOfAnswering = (question, random) => {
  if (asksNumber(question)) return undefined;
  const size = between(1, 3, random);
  return random() < 0.4 ? NONE_LEFT : tapping((faces) => faces.length === size)(question, random);
};
const guessesAll: WayOfAnswering = (question, random) =>
  guessesNumbers(question, random) ?? guessesGroups(question, random);

export const GUESSERS: Record<string, WayOfAnswering> = {
  "Types 0 to 11": guessesNumbers,
  "Types 0 to 30": typing(() => range(0, 30)),
  "Types 1 to 6": typing(() => range(1, 6)),
  "Always types 5": typing(() => [5]),
  "Estimates within 3": typing((question) => range(-3, 3).map((off) => rightNumber(question) + off)),
  "Taps any two dice": tapping((faces) => faces.length === 2),
  "Types 0 to 11, and taps any dice or None left": guessesAll,
};

/** A way of answering a sum of two or more numbers. */
const adding = (
  values: (terms: number[], right: number, question: NumberQuestion) => number[],
): WayOfAnswering =>
  typing((question) => {
    const { terms, sign, result } = sentenceOf(question);
    return sign || result !== rightNumber(question) || terms.length < 2
      ? []
      : values(terms, result, question);
  });

/** A way of answering a difference or a product. */
const withSign = (wanted: "−" | "×", values: (a: number, b: number) => number[]): WayOfAnswering =>
  typing((question) => {
    const { terms, sign } = sentenceOf(question);
    return sign === wanted ? values(terms[0] ?? 0, terms[1] ?? 0) : [];
  });

const digitAt = (place: number, number: number): number => Math.floor(number / place) % 10;

function diceAdded(question: NumberQuestion, terms: number[]): number[] {
  const step = "step" in question && question.step;
  return step ? facesAt(question.dice, [...step.summed, ...step.adding]) : terms;
}

const overlooks =
  (smallest: (size: number) => boolean): WayOfAnswering =>
  (question) =>
    !asksNumber(question) && smallest(Math.min(...question.groups.map(({ length }) => length)))
      ? NONE_LEFT
      : undefined;

const scoring = (values: (question: Extract<Question, { pattern: unknown }>) => number[]): WayOfAnswering =>
  typing((question) => ("pattern" in question ? values(question) : []));

/** A way of answering a sum whose result is given and whose second number is asked for. */
const partnering = (value: (have: number, target: number) => number): WayOfAnswering =>
  typing((question) => {
    const { terms, result } = sentenceOf(question);
    return result === rightNumber(question) ? [] : [value(terms[0] ?? 0, result)];
  });

/** Each mistake, with a preset in which it can happen. They are written apart from `diagnose`, because they test it. */
export const PLANTED: Record<Mistake, { preset: string; rules?: object; child: WayOfAnswering }> = {
  tooManyDice: {
    preset: "sevensWithPairs",
    child: tapping((faces, { target }) => faces.length > 2 && sum(faces) === target),
  },
  tooFewDice: {
    preset: "make5",
    rules: { highestFace: 6 },
    child: tapping((faces, { target }) => faces.length === 1 && sum(faces) === target),
  },
  groupTooBig: {
    preset: "sevensWithPairs",
    child: tapping((faces, { target }) => faces.length === 2 && sum(faces) > target),
  },
  groupTooSmall: {
    preset: "sevensWithPairs",
    child: tapping((faces, { target }) => faces.length === 2 && sum(faces) < target),
  },
  missedSingleDie: { preset: "classicSevens", rules: { target: 5 }, child: overlooks((size) => size === 1) },
  missedPair: { preset: "firstSevens", child: overlooks((size) => size === 2) },
  missedLongerGroup: { preset: "classicSevens", child: overlooks((size) => size > 2) },
  otherFourOfAKindRule: {
    preset: "yacht",
    child: scoring(({ pattern, added, dice }) =>
      pattern.type === "fourAlike" && added.length > 0 ? [4 * ([...dice].sort()[2] ?? 0)] : [],
    ),
  },
  addedPatternDice: {
    preset: "yacht",
    child: scoring(({ pattern, dice }) => ("points" in pattern ? [sum(dice)] : [])),
  },
  scoredMissingPattern: {
    preset: "yacht",
    child: scoring(({ pattern, dice }) =>
      pattern.type === "face" ? [] : ["points" in pattern ? pattern.points : sum(dice)],
    ),
  },
  missedPattern: { preset: "yacht", child: scoring(({ pattern }) => (pattern.type === "face" ? [] : [0])) },
  gaveTarget: { preset: "firstSevens", child: partnering((_, target) => target) },
  gaveSum: { preset: "firstSevens", child: partnering((have, target) => have + target) },
  droppedCarry: {
    preset: "yachtWithTotals",
    child: adding(([a = 0, b = 0], _, question) =>
      "turnScore" in question
        ? [sum([1, 10, 100].map((place) => ((Math.floor(a / place) + Math.floor(b / place)) % 10) * place))]
        : [],
    ),
  },
  addedInstead: { preset: "takeAwayStones", child: withSign("−", (a, b) => [a + b]) },
  smallerFromLarger: {
    preset: "takeAwayStonesPast10",
    child: withSign("−", (a, b) => [
      sum([1, 10, 100].map((place) => Math.abs(digitAt(place, a) - digitAt(place, b)) * place)),
    ]),
  },
  gaveWholeOrPart: { preset: "takeAwayStones", child: withSign("−", (a, b) => [a, b]) },
  ignoredZero: { preset: "timesStones", child: withSign("×", (a, b) => (a && b ? [] : [a || b])) },
  addedFactors: { preset: "timesStones", child: withSign("×", (a, b) => [a + b]) },
  offByGroup: { preset: "timesStones", child: withSign("×", (a, b) => [(a - 1) * b, (a + 1) * b]) },
  wroteDigits: {
    preset: "firstSevens",
    child: adding((terms) => [Number(terms.join(""))].filter((value) => value < 1000)),
  },
  countedDice: {
    preset: "classicSevens",
    child: adding((terms, _, question) => [diceAdded(question, terms).length]),
  },
  addedOtherDice: {
    preset: "littleYacht",
    child: scoring(({ dice }) => [sum(dice)]),
  },
  reversedDigits: {
    preset: "classicSevens",
    child: adding((_, right) => [Number([...String(right)].reverse().join(""))]),
  },
  repeatedAddend: { preset: "firstSevens", child: adding((terms) => terms) },
  leftOutDie: {
    preset: "classicSevens",
    child: adding((terms, right, question) => diceAdded(question, terms).map((face) => right - face)),
  },
  addedDieTwice: {
    preset: "classicSevens",
    child: adding((terms, right, question) => diceAdded(question, terms).map((face) => right + face)),
  },
  offByTen: { preset: "classicSevens", child: adding((_, right) => [right - 10, right + 10]) },
  offByOne: { preset: "firstSevens", child: adding((_, right) => [right - 1, right + 1]) },
  numberAfterAddend: { preset: "firstSevens", child: adding((terms) => terms.map((term) => term + 1)) },
};

/** The share of a planted child's wrong answers that are blind guesses at any question instead. */
export const STRAY_SHARE = 0.2;

export function wrongAnswersOf(
  child: WayOfAnswering,
  questions: Question[],
  count: number,
  random: Random,
  strayShare = 0,
): WrongAnswer[] {
  return range(1, count).map(() => {
    const answering = random() < strayShare ? guessesAll : child;
    for (;;) {
      const question = pick(questions, random);
      const answer = question && answering(question, random);
      if (question && answer && !isRight(question, answer)) return { question, answer };
    }
  });
}

/** Of `children` guessers with `wrong` wrong answers each, the share for whom a report names any cause. */
export function shareGivenACause(
  child: WayOfAnswering,
  questions: Question[],
  wrong: number,
  children: number,
): number {
  const random = seededRandom(wrong);
  const given = range(1, children).filter(
    () => causesOf(wrongAnswersOf(child, questions, wrong, random)).length > 0,
  );
  return given.length / children;
}

/** After 15 wrong answers: the share of children whose top cause is the planted mistake, and the share given another cause. */
export function sharesFound(
  mistake: Mistake,
  questions: Question[],
  children: number,
  strayShare: number,
): { found: number; other: number } {
  const random = seededRandom(15);
  const named = range(1, children).map(() =>
    causesOf(wrongAnswersOf(PLANTED[mistake].child, questions, 15, random, strayShare)).map(
      (cause) => cause.mistake === mistake,
    ),
  );
  return {
    found: named.filter(([first]) => first).length / children,
    other: named.filter((causes) => causes.includes(false)).length / children,
  };
}
