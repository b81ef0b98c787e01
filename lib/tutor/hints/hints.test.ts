import fc from "fast-check";
import { createTranslator } from "use-intl/core";
import { describe, expect, it } from "vitest";
import {
  addLeft,
  addStep,
  addToTotal,
  everyRoll,
  findGroup,
  missingPartner,
  NONE_LEFT,
  scoreCategory,
  tapped,
  typed,
} from "@/lib/games/test-questions";
import { CATEGORIES } from "@/lib/games/yacht/scoring";
import { loadMessages, locales } from "@/lib/server/platform/messages";
import { isRight, rightNumber, sentenceOf, type NumberQuestion, type Question } from "../prompts";
import { facesAt, GROUP_SIZES, sum, type Answer } from "../question";
import { hintFor } from ".";
import type { HintStep } from "./types";

const upTo = (last: number, first = 1) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
const rolls = (highestFace: number) => upTo(6).flatMap((count) => everyRoll(count, highestFace));

const anyGroup = fc
  .tuple(
    fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 6, size: "max" }),
    fc.integer({ min: 2, max: 20 }),
    fc.constantFrom(...GROUP_SIZES),
  )
  .map((rules) => findGroup(...rules));
const GROUPS = [
  ...rolls(6).flatMap((dice) => GROUP_SIZES.map((size) => findGroup(dice, 7, size))),
  ...fc.sample(anyGroup, { seed: 7, numRuns: 3000 }),
];
const SCORES = everyRoll(5, 6).flatMap((dice) => [
  ...CATEGORIES.map((category) => scoreCategory(category, dice)),
  scoreCategory("fourOfAKind", dice, { fourOfAKind: "fourDice" }),
]);
const NUMBERS: NumberQuestion[] = [
  ...rolls(9).map((dice) => addLeft(...dice)),
  ...[...everyRoll(3, 9), ...everyRoll(6, 6)].flatMap((dice) =>
    upTo(dice.length - 1).map((at) => addStep(dice, at)),
  ),
  ...upTo(9).flatMap((have) => upTo(20, have + 1).map((target) => missingPartner(have, target))),
  ...[...upTo(110), 199, 268, 945].flatMap((total) => upTo(54).map((score) => addToTotal(total, score))),
  ...SCORES,
];
const QUESTIONS: Question[] = [...GROUPS, ...NUMBERS];

function wrongAnswers(question: Question): Answer[] {
  if (question.kind === "findGroup") {
    const all = [NONE_LEFT, tapped(0), tapped(...question.dice.keys())];
    return all.filter((answer) => !isRight(question, answer));
  }
  const right = rightNumber(question);
  const values = [0, right + 1, right + 10, question.dice.length, sum(question.dice)];
  return values.filter((value) => value !== right).map(typed);
}

function numbersIn(value: unknown): number[] {
  return (JSON.stringify(value).match(/\d+/g) ?? []).map(Number);
}

/** The hint with every number and list blanked out. */
function formOf(question: Question, step: HintStep): string {
  const { lines, picture } = hintFor(question, step, null);
  return JSON.stringify({ lines, picture: { ...picture, dice: null } });
}

const english = createTranslator({ locale: "en", messages: loadMessages("en") }) as (
  key: string,
  values?: object,
) => string;
const words = (question: Question, step: HintStep, wrong: Answer | null = null) =>
  hintFor(question, step, wrong)
    .lines.map(({ key, values }) => english(key, values))
    .join(" ")
    .replace(/\s/g, " ");

describe("step 1", () => {
  it("uses only the target, the category's name, and the child's own answer or its sum", () => {
    const leaks = QUESTIONS.flatMap((question) =>
      [null, ...wrongAnswers(question)].flatMap((wrong) => {
        const faces = wrong?.type === "group" ? facesAt(question.dice, wrong.positions) : [];
        const allowed = [
          ...("target" in question ? [question.target] : []),
          ...(wrong?.type === "number" ? [wrong.value] : []),
          ...(wrong?.type === "group" ? [...faces, faces.length, sum(faces), question.highestFace] : []),
          ...("pattern" in question ? numbersIn({ ...question.pattern, points: null }) : []),
        ];
        const { lines, picture, solution } = hintFor(question, 1, wrong);
        const shown = numbersIn([
          lines,
          picture?.type === "shape" && picture.shape.type === "alike" ? picture.tried : picture,
        ]);
        return solution || shown.some((number) => !allowed.includes(number)) ? [{ question, wrong }] : [];
      }),
    );
    expect(leaks.slice(0, 3)).toEqual([]);
  });

  it.each([
    [findGroup([5, 3, 4]), tapped(0, 1), "Your dice make 8. We need 7."],
    [findGroup([4, 2, 1], 7, "pairs"), tapped(0, 1, 2), "Use exactly two dice. Can two make 7?"],
    [findGroup([4, 2, 1]), NONE_LEFT, "Look again. Try three or more dice to make 7."],
    [addLeft(3, 4), typed(34), "Put the dice together. How many in all?"],
    [addLeft(6, 4, 3), typed(10), "Point to each die as you add. Use them all."],
    [addLeft(5, 3), typed(40), "Start with the biggest number. Count on."],
    [missingPartner(4, 7), typed(11), "We want 7 in all. How many are missing?"],
    [scoreCategory("fives", [3, 4, 5, 5, 5]), typed(22), "Look for dice that show 5. Only those count."],
    [
      scoreCategory("fives", [3, 4, 5, 5, 5]),
      typed(10),
      "Look for dice that show 5. Add all of those, each just once.",
    ],
    [addStep([6, 5, 4], 1), typed(6), "Use both numbers in the question, each just once."],
    [addLeft(3, 5), typed(5), "Every die adds more. How many in all?"],
    [addLeft(3, 5), typed(6), "Keep counting on until every die is added."],
    [addToTotal(47, 25), typed(62), "Look at the ones. Do they make a new ten?"],
    [addToTotal(175, 50), typed(125), "Look at the tens. Do they make a new hundred?"],
  ])("fits the mistake: case %#", (question, wrong, nudge) => {
    expect(words(question, 1, wrong)).toBe(nudge);
  });
});

describe("step 2", () => {
  it("holds the question's own numbers and nothing worked out from them", () => {
    const leaks = QUESTIONS.flatMap((question) =>
      [null, ...wrongAnswers(question)].flatMap((wrong) => {
        const { lines, picture, solution } = hintFor(question, 2, wrong);
        const given = numbersIn([{ ...question, groups: null, added: null, score: null, step: null }, wrong]);
        // A category's shape and rule do not depend on the dice, as the next test shows.
        const shown = numbersIn([lines, picture?.type === "patternCheck" ? picture.dice : picture]);
        return solution || shown.some((number) => !given.includes(number)) ? [{ question, wrong }] : [];
      }),
    );
    expect(leaks.slice(0, 3)).toEqual([]);
  });
});

describe.each([1, 2] as const)("before any attempt, step %i", (step) => {
  it.each(GROUP_SIZES)("is the same whether or not a group is there, under %s", (size) => {
    expect(new Set(rolls(6).map((dice) => formOf(findGroup(dice, 7, size), step))).size).toBe(1);
  });

  it.each(CATEGORIES.filter((category) => category !== "choice"))(
    "is the same whether or not the dice fit %s",
    (category) => {
      expect(new Set(everyRoll(5, 6).map((dice) => formOf(scoreCategory(category, dice), step))).size).toBe(
        1,
      );
    },
  );
});

describe("step 3", () => {
  it("gives a right answer to every question", () => {
    expect(QUESTIONS.filter((question) => !isRight(question, hintFor(question, 3, null).solution!))).toEqual(
      [],
    );
  });

  it("says only true equations, and ends on the answer", () => {
    let equations = 0;
    const untrue = NUMBERS.filter((question) => {
      const text = words(question, 3).replace(/Double (\d+) is/g, "$1 + $1 =");
      const stated = [...text.matchAll(/(\d+) \+ (\d+) = (\d+)/g)].map((match) => match.slice(1).map(Number));
      equations += stated.length;
      const [reached, entered] = numbersIn(text).slice(-2);
      const { terms, result } = sentenceOf(question);
      const workingEndsRight = terms.length === 0 || reached === result;
      return (
        stated.some(([a, b, total]) => a + b !== total) ||
        !workingEndsRight ||
        (entered ?? reached) !== rightNumber(question)
      );
    });
    expect(untrue.slice(0, 3)).toEqual([]);
    expect(equations).toBeGreaterThan(10_000);
  });

  it("draws the sum that was asked", () => {
    const sorted = (numbers: number[]) => [...numbers].sort().join();
    const misdrawn = NUMBERS.filter((question) => {
      const { picture } = hintFor(question, 3, null);
      const { terms, result } = sentenceOf(question);
      switch (picture?.type) {
        case "jumps":
          return sorted(picture.terms) !== sorted(terms) || picture.start + sum(picture.jumps) !== result;
        case "numberLine":
          return sorted([picture.start, picture.hops]) !== sorted(terms);
        case "doubles":
          return (
            sorted(picture.addends) !== sorted(terms) ||
            ![0, 1].includes(picture.addends[0] - picture.addends[1])
          );
        case "countPips":
        case "tenFrames":
          return sorted(picture.dice) !== sorted(terms);
        case "partnerFrame":
          return picture.have !== terms[0] || picture.target !== result;
        case "patternCheck":
          return picture.fits !== result > 0;
        default:
          return true;
      }
    });
    expect(misdrawn.slice(0, 3)).toEqual([]);
  });

  it("names a group that makes the target, or shows only tries that miss it", () => {
    const untrue = GROUPS.filter((question) => {
      const { picture } = hintFor(question, 3, null);
      if (picture?.type === "noGroup")
        return question.groups.length > 0 || picture.nearest.some((faces) => sum(faces) === question.target);
      const named = numbersIn(words(question, 3));
      const saidRightly = named.length === 1 || sum(named.slice(0, -1)) === question.target;
      return picture?.type !== "group" || !isRight(question, tapped(...picture.positions)) || !saidRightly;
    });
    expect(untrue.slice(0, 3)).toEqual([]);
  });

  it.each([
    [addLeft(3), "Count the dots: 1, 2, 3. Now type 3."],
    [addLeft(2, 6), "Start at 6 and count on: 7, 8. Now type 8."],
    [addLeft(4, 4), "Double 4 is 8. Now type 8."],
    [addLeft(5, 6), "Double 5 is 10. One more is 11. Now type 11."],
    [addLeft(5, 8), "Make ten first. 8 + 2 = 10. Then 10 + 3 = 13. Now type 13."],
    [addLeft(5, 4, 6), "6 + 4 = 10. Then 10 + 5 = 15. Now type 15."],
    [scoreCategory("fives", [3, 4, 5, 5, 5]), "3 dice show 5. Count by 5s: 5, 10, 15. Now type 15."],
    [addToTotal(47, 25), "Add the tens first. 47 + 20 = 67. Then 67 + 5 = 72. Now type 72."],
    [addToTotal(88, 30), "Start at 88 and count by tens: 98, 108, 118. Now type 118."],
  ])("picks the strategy that suits the numbers: case %#", (question, worked) => {
    expect(words(question, 3)).toBe(worked);
  });
});

it.each(locales())("has a picture, and short words in %s, for every hint", (locale) => {
  const onError = (error: Error) => {
    throw error;
  };
  const say = createTranslator({ locale, messages: loadMessages(locale), onError }) as typeof english;
  const hints = QUESTIONS.filter((_, index) => index % 3 === 0).flatMap((question) => [
    ...[null, ...wrongAnswers(question)].flatMap((wrong) => [
      hintFor(question, 1, wrong),
      hintFor(question, 2, wrong),
    ]),
    hintFor(question, 3, null),
  ]);
  expect(hints.filter(({ picture }) => picture === null)).toEqual([]);
  const distinct = new Map(hints.map(({ lines }) => [JSON.stringify(lines), lines]));
  const texts = [...distinct.values()].map((lines) =>
    lines.map(({ key, values }) => say(key, values)).join(" "),
  );
  expect(texts.filter((text) => text.length > 110)).toEqual([]);
});
