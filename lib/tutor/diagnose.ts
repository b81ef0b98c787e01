// The checks for mistakes that several kinds of prompt share.
import { MISTAKES, type Mistake } from "./mistakes";
import { facesBeside, sum } from "./question";

export interface SumAsked {
  addends: readonly number[];
  /** Dice in view that do not count. */
  others?: readonly number[];
}

/** For each mistake that was checked, whether it fits a wrong answer. */
export type Findings = Partial<Record<Mistake, boolean>>;

export function mistakesFound(findings: Findings): Mistake[] {
  const found = (Object.keys(findings) as Mistake[]).filter((mistake) => findings[mistake]);
  return found.sort((a, b) => MISTAKES.indexOf(a) - MISTAKES.indexOf(b));
}

/** Whether `digits` is all of `numbers` side by side, in any order. */
export function isSideBySide(digits: string, numbers: readonly number[]): boolean {
  if (numbers.length === 0) return digits === "";
  return numbers.some(
    (number, position) =>
      numbers.indexOf(number) === position &&
      digits.startsWith(String(number)) &&
      isSideBySide(digits.slice(String(number).length), facesBeside(numbers, [position])),
  );
}

/** Mistakes that can be made with any number: reversed digits, off by ten, off by one. */
export function nearMisses(right: number, answer: number): Findings {
  return {
    // 10 reversed is typed "01", which is read as 1.
    reversedDigits: answer === Number([...String(right)].reverse().join("")),
    offByTen: Math.abs(answer - right) === 10,
    offByOne: Math.abs(answer - right) === 1,
  };
}

/** Mistakes made without adding: for 3 + 5, repeating "5", or saying "6" because it comes after 5. */
export function copiedAddends(addends: readonly number[], answer: number): Findings {
  if (addends.length < 2) return {};
  return { repeatedAddend: addends.includes(answer), numberAfterAddend: addends.includes(answer - 1) };
}

export function sumFindings({ addends, others = [] }: SumAsked, answer: number): Findings {
  const right = sum(addends);
  return {
    ...nearMisses(right, answer),
    ...copiedAddends(addends, answer),
    wroteDigits: isSideBySide(String(answer), addends),
    countedDice: answer === addends.length,
    addedOtherDice: answer === right + sum(others),
    leftOutDie: addends.includes(right - answer),
    addedDieTwice: addends.includes(answer - right),
  };
}

/** Every explanation that fits a wrong sum, most specific first. A right answer has none. */
export function diagnoseSum(asked: SumAsked, answer: number): Mistake[] {
  return answer === sum(asked.addends) ? [] : mistakesFound(sumFindings(asked, answer));
}

/** What column subtraction gives if each column takes its smaller digit from its larger: 32 − 18 gives 26. */
function withoutBorrowing(a: number, b: number): number {
  if (a === 0 && b === 0) return 0;
  return 10 * withoutBorrowing(Math.floor(a / 10), Math.floor(b / 10)) + Math.abs((a % 10) - (b % 10));
}

export function differenceFindings(whole: number, part: number, answer: number): Findings {
  return {
    ...nearMisses(whole - part, answer),
    addedInstead: answer === whole + part,
    gaveWholeOrPart: answer === whole || answer === part,
    smallerFromLarger: answer === withoutBorrowing(whole, part),
  };
}
