import { isRight } from "./grade";
import {
  facesAt,
  facesBeside,
  sum,
  type AddLeft,
  type AddToTotal,
  type Answer,
  type FindGroup,
  type MissingPartner,
  type Question,
  type ScoreCategory,
} from "./question";

/** Most specific first. These names are stored with attempts. */
export const MISTAKES = [
  "tooManyDice",
  "tooFewDice",
  "groupTooBig",
  "groupTooSmall",
  "missedSingleDie",
  "missedPair",
  "missedLongerGroup",
  "otherFourOfAKindRule",
  "addedPatternDice",
  "scoredMissingPattern",
  "missedPattern",
  "gaveTarget",
  "gaveSum",
  "droppedCarry",
  "wroteDigits",
  "countedDice",
  "addedOtherDice",
  "reversedDigits",
  "repeatedAddend",
  "leftOutDie",
  "addedDieTwice",
  "offByTen",
  "offByOne",
  "numberAfterAddend",
] as const;
export type Mistake = (typeof MISTAKES)[number];

export interface SumAsked {
  addends: readonly number[];
  /** Dice in view that do not count. */
  others?: readonly number[];
}

type Findings = Partial<Record<Mistake, boolean>>;

function named(findings: Findings): Mistake[] {
  return MISTAKES.filter((mistake) => findings[mistake]);
}

/** Whether `digits` is all of `numbers` side by side, in any order. */
function spells(digits: string, numbers: readonly number[]): boolean {
  if (numbers.length === 0) return digits === "";
  return numbers.some(
    (number, position) =>
      numbers.indexOf(number) === position &&
      digits.startsWith(String(number)) &&
      spells(digits.slice(String(number).length), facesBeside(numbers, [position])),
  );
}

function slips(right: number, answer: number): Findings {
  return {
    // 10 reversed is typed "01", which is read as 1.
    reversedDigits: answer === Number([...String(right)].reverse().join("")),
    offByTen: Math.abs(answer - right) === 10,
    offByOne: Math.abs(answer - right) === 1,
  };
}

/** Answers taken from the numbers themselves, with no adding: 3 + 5 is "5", or "6" as in counting. */
function echoes(addends: readonly number[], answer: number): Findings {
  if (addends.length < 2) return {};
  return { repeatedAddend: addends.includes(answer), numberAfterAddend: addends.includes(answer - 1) };
}

function sumFindings({ addends, others = [] }: SumAsked, answer: number): Findings {
  const right = sum(addends);
  return {
    ...slips(right, answer),
    ...echoes(addends, answer),
    wroteDigits: spells(String(answer), addends),
    countedDice: answer === addends.length,
    addedOtherDice: answer === right + sum(others),
    leftOutDie: addends.includes(right - answer),
    addedDieTwice: addends.includes(answer - right),
  };
}

/** Every explanation that fits a wrong sum, most specific first. A right answer has none. */
export function diagnoseSum(asked: SumAsked, answer: number): Mistake[] {
  return answer === sum(asked.addends) ? [] : named(sumFindings(asked, answer));
}

function groupFindings({ dice, groups, groupSize, target }: FindGroup, answer: Answer): Findings {
  if (answer.type !== "group") {
    const smallest = Math.min(...groups.map((group) => group.length));
    return { missedSingleDie: smallest === 1, missedPair: smallest === 2, missedLongerGroup: smallest > 2 };
  }
  const faces = facesAt(dice, answer.positions);
  const rightSumUnderPairs = groupSize === "pairs" && sum(faces) === target;
  return {
    tooManyDice: rightSumUnderPairs && faces.length > 2,
    tooFewDice: rightSumUnderPairs && faces.length < 2,
    groupTooBig: sum(faces) > target,
    groupTooSmall: sum(faces) < target,
  };
}

function addLeftFindings({ dice, addends, step }: AddLeft, answer: number): Findings {
  if (!step) return sumFindings({ addends }, answer);
  const inStep = [...step.summed, ...step.adding];
  const faces = facesAt(dice, inStep);
  const findings = sumFindings({ addends, others: facesBeside(dice, inStep) }, answer);
  // The sum so far is no die: it can be neither left out nor added twice as one.
  return {
    ...findings,
    countedDice: answer === faces.length,
    leftOutDie: faces.includes(sum(addends) - answer),
    addedDieTwice: faces.includes(answer - sum(addends)),
  };
}

function partnerFindings({ have, target }: MissingPartner, answer: number): Findings {
  return {
    ...slips(target - have, answer),
    gaveTarget: answer === target,
    gaveSum: answer === have + target,
  };
}

function categoryFindings({ dice, pattern, added, score }: ScoreCategory, answer: number): Findings {
  const addedEveryDie = answer === sum(dice);
  if (added.length === 0) {
    return {
      addedPatternDice: "points" in pattern && addedEveryDie,
      addedOtherDice: pattern.type === "face" && addedEveryDie,
      scoredMissingPattern: score === 0,
      missedPattern: answer === 0,
    };
  }
  if (answer === 0) return { missedPattern: true };
  // With four alike, the middle die in order is always one of them.
  const fourAlike = 4 * ([...dice].sort((a, b) => a - b)[2] ?? 0);
  return {
    ...sumFindings({ addends: facesAt(dice, added), others: facesBeside(dice, added) }, answer),
    otherFourOfAKindRule: pattern.type === "fourAlike" && (addedEveryDie || answer === fourAlike),
  };
}

/** What column addition gives when one or more of its carries are forgotten, and the right sum. */
function columnSums(a: number, b: number, carry = 0): number[] {
  if (a === 0 && b === 0) return [carry];
  const column = (a % 10) + (b % 10) + carry;
  return (column >= 10 ? [1, 0] : [0])
    .flatMap((carried) => columnSums(Math.floor(a / 10), Math.floor(b / 10), carried))
    .map((higher) => higher * 10 + (column % 10));
}

function totalFindings({ total, turnScore }: AddToTotal, answer: number): Findings {
  return {
    ...slips(total + turnScore, answer),
    ...echoes([total, turnScore], answer),
    droppedCarry: columnSums(total, turnScore).includes(answer),
    wroteDigits: spells(String(answer), [total, turnScore]),
  };
}

/** Every explanation that fits a wrong answer to any prompt, most specific first. */
export function diagnose(question: Question, answer: Answer): Mistake[] {
  if (isRight(question, answer)) return [];
  if (question.kind === "findGroup") return named(groupFindings(question, answer));
  if (answer.type !== "number") return [];
  switch (question.kind) {
    case "addLeft":
      return named(addLeftFindings(question, answer.value));
    case "missingPartner":
      return named(partnerFindings(question, answer.value));
    case "scoreCategory":
      return named(categoryFindings(question, answer.value));
    case "addToTotal":
      return named(totalFindings(question, answer.value));
  }
}
