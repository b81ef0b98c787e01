// Every question that Stepping Stones can ask, and every gap up to 320, with every answer worth trying.
import { createTranslator } from "use-intl/core";
import { describe, expect, it } from "vitest";
import { everyGap, everyStone, gap, stoneSum, takeAway, times, typed } from "@/lib/games/test-questions";
import { loadMessages, locales } from "@/lib/server/platform/messages";
import { FACTS } from "../facts";
import { diagnose, factOf, rightNumber, sentenceOf, type NumberQuestion } from "../prompts";
import { sum } from "../question";
import { hintFor } from ".";
import { jumpsToTry } from "./jumps-up";
import type { HintStep } from "./types";

const STONES = everyStone();
const GAPS = everyGap(320);
const ALL = [...STONES, ...GAPS.filter(({ higher }, index) => higher <= 40 || index % 17 === 0)];

function wordsIn(locale: string) {
  const onError = (error: Error) => {
    throw error;
  };
  const say = createTranslator({ locale, messages: loadMessages(locale), onError }) as (
    key: string,
    values?: object,
  ) => string;
  return (question: NumberQuestion, step: HintStep, wrong: number | null = null) =>
    hintFor(question, step, wrong === null ? null : typed(wrong))
      .lines.map(({ key, values }) => say(key, values))
      .join(" ")
      .replace(/\s/g, " ");
}
const words = wordsIn("en");

const numbersIn = (value: unknown) => (JSON.stringify(value).match(/\d+/g) ?? []).map(Number);

function wrongNumbers(question: NumberQuestion): number[] {
  const right = rightNumber(question);
  const [a, b] = sentenceOf(question).terms;
  const likely = [0, 2, a, b, a + b, a + 1, Number(`${a}${b}`), right + a, right - b, right + 1, right + 10];
  return [...new Set(likely)].filter((value) => value >= 0 && value !== right);
}

it("asks all 210 facts, and counts a gap as a fact only when it undoes a sum of two digits", () => {
  expect(new Set(STONES.map(factOf))).toEqual(new Set(FACTS));
  expect([gap(13, 8), gap(32, 18), gap(13, 2), gap(14, 12)].map(factOf)).toEqual([185, null, null, null]);
});

it("holds no number in step 1 but the child's own, and none in step 2 but the question's", () => {
  const leaks = ALL.filter((question) =>
    [null, ...wrongNumbers(question)].some((wrong) => {
      const [first, second] = ([1, 2] as const).map((step) => {
        const { lines, picture } = hintFor(question, step, wrong === null ? null : typed(wrong));
        return numbersIn([lines, { ...picture, highestFace: null }]);
      });
      const { terms } = sentenceOf(question);
      return first.some((number) => number !== wrong) || second.some((number) => !terms.includes(number));
    }),
  );
  expect(leaks.slice(0, 3)).toEqual([]);
});

it("crosses a gap in a few jumps, none of which is the answer unless that is 1", () => {
  const unfit = GAPS.filter(({ higher, lower }) => {
    const [jumps, distance] = [jumpsToTry(lower, higher), higher - lower];
    return (
      sum(jumps) !== distance ||
      jumps.length > (distance <= 10 ? 10 : 5) ||
      jumps.some((jump) => jump < 1 || (jump > 1 && jump === distance))
    );
  });
  expect(unfit.slice(0, 3)).toEqual([]);
});

it("does not speak of dice or dots in a nudge, or blame them, when only numerals are shown", () => {
  for (const question of STONES.filter(({ numerals }) => numerals)) {
    for (const wrong of wrongNumbers(question)) {
      expect(words(question, 1, wrong)).not.toMatch(/\b(die|dice|dots?)\b/);
      expect(diagnose(question, typed(wrong)).join()).not.toMatch(/Die|Dice/);
    }
  }
});

describe("step 3", () => {
  function valueOf(expression: string): number {
    const terms = numbersIn(expression);
    if (expression.includes("×")) return terms[0] * terms[1];
    return expression.includes("−") ? terms[0] - terms[1] : sum(terms);
  }

  it("says only true equations, and reaches the answer before it asks for it", () => {
    let equations = 0;
    const untrue = ALL.filter((question) => {
      const text = words(question, 3).replace(/Double (\d+) is/g, "2 × $1 =");
      const stated = [...text.matchAll(/(\d+(?: [+−×] \d+)+) = (\d+)/g)];
      equations += stated.length;
      return (
        stated.some(([, expression, result]) => valueOf(expression) !== Number(result)) ||
        numbersIn(text).slice(-2).join() !== `${rightNumber(question)},${rightNumber(question)}`
      );
    });
    expect(untrue.slice(0, 3)).toEqual([]);
    expect(equations).toBeGreaterThan(3000);
  });

  it("draws the question that was asked", () => {
    const misdrawn = [...STONES, ...GAPS].filter((question) => {
      const { picture } = hintFor(question, 3, null);
      const { terms, sign = "+", result } = sentenceOf(question);
      const is = (drawn: string, numbers: number[]) =>
        drawn === sign && [`${terms}`, sign !== "−" && `${terms.toReversed()}`].includes(`${numbers}`);
      if (picture && "jumps" in picture && (picture.jumps.length > 5 || Math.min(...picture.jumps) < 1))
        return true;
      switch (picture?.type) {
        case "crossOut":
          return !is("−", [picture.whole, picture.part]) || !picture.solved;
        case "jumpsUp":
          return !is("−", [picture.whole, picture.part]) || sum(picture.jumps) !== result;
        case "jumpsDown":
          return !is("−", [picture.whole, sum(picture.jumps)]);
        case "workedArray":
          return !is("×", [picture.groups, picture.size]) || (picture.firstRows ?? -1) >= picture.groups;
        case "numberLine":
          return !is("+", [picture.start, picture.hops]) || picture.hops === 0;
        case "doubles":
          return !is("+", picture.addends) || picture.addends.includes(0);
        case "countPips":
        case "tenFrames":
          return !is("+", picture.dice);
        default:
          return true;
      }
    });
    expect(misdrawn.slice(0, 3)).toEqual([]);
  });

  it.each([
    [stoneSum(0, 0), "Adding zero changes nothing. 0 + 0 = 0."],
    [stoneSum(0, 1), "Adding zero changes nothing. 0 + 1 = 1."],
    [takeAway(5, 0), "Taking away zero changes nothing. 5 − 0 = 5."],
    [takeAway(5, 5), "Take them all away, and none are left. 5 − 5 = 0."],
    [takeAway(7, 2), "Start at 7 and count back: 6, 5."],
    [takeAway(9, 7), "Count up from 7: 8, 9. That is 2 hops."],
    [takeAway(7, 3), "Think of adding. 3 + 4 = 7. So 7 − 3 = 4."],
    [takeAway(14, 7), "Think of adding. 7 + 7 = 14. So 14 − 7 = 7."],
    [takeAway(13, 5), "Go down to ten first. 13 − 3 = 10. Then 10 − 2 = 8."],
    [takeAway(13, 8), "Jump from 8 to 10, 13. Add the jumps: 2 + 3 = 5."],
    [gap(32, 18), "Jump from 18 to 20, 30, 32. Add the jumps: 2 + 10 + 2 = 14."],
    [gap(50, 20), "Think of adding. 20 + 30 = 50. So 50 − 20 = 30."],
    [times(0, 7), "There are no groups, so there is nothing to count. 0 × 7 = 0."],
    [times(7, 0), "There is nothing in any group. 7 × 0 = 0."],
    [times(1, 1), "There is just one group. 1 × 1 = 1."],
    [times(3, 5), "Count by 5s: 5, 10, 15."],
    [times(5, 3), "5 × 3 is the same as 3 × 5. Count by 5s: 5, 10, 15."],
    [times(4, 7), "Double 7 is 14. Double 14 is 28."],
    [times(6, 7), "5 × 7 = 35. Add one more group: 35 + 7 = 42."],
    [times(8, 6), "5 × 6 = 30. Add 3 more groups: 30 + 18 = 48."],
  ])("picks the strategy that suits the numbers: case %#", (question, worked) => {
    expect(words(question, 3)).toBe(`${worked} Now type ${rightNumber(question)}.`);
  });
});

it.each([
  [takeAway(7, 3), 10, ["addedInstead"]],
  [takeAway(9, 2), 9, ["gaveWholeOrPart"]],
  [takeAway(5, 0), 0, ["gaveWholeOrPart"]],
  [takeAway(14, 6), 12, ["smallerFromLarger"]],
  [gap(32, 18), 26, ["smallerFromLarger"]],
  [gap(215, 142), 133, ["smallerFromLarger"]],
  [gap(32, 18), 41, ["reversedDigits"]],
  [times(4, 6), 10, ["addedFactors"]],
  [times(4, 6), 18, ["offByGroup"]],
  [times(4, 6), 28, ["offByGroup"]],
  [times(0, 7), 7, ["ignoredZero", "addedFactors"]],
  [times(7, 1), 8, ["addedFactors", "offByGroup", "offByOne"]],
  [times(7, 8), 54, []],
])("names the mistakes that fit: case %#", (question, wrong, mistakes) => {
  expect(diagnose(question, typed(wrong))).toEqual(mistakes);
});

it.each(locales())("has short words in %s for every hint", (locale) => {
  const say = wordsIn(locale);
  const texts = ALL.flatMap((question) => [
    ...wrongNumbers(question).map((wrong) => say(question, 1, wrong)),
    ...([1, 2, 3] as const).map((step) => say(question, step)),
  ]);
  expect(texts.filter((text) => text.length > 110).slice(0, 3)).toEqual([]);
});
