// A child who does just what a hint says, with the dice in view, gets the right answer.
import { expect, it } from "vitest";
import {
  addLeft,
  addStep,
  addToTotal,
  everyGap,
  everyRoll,
  everyStone,
  findGroup,
  missingPartner,
  NONE_LEFT,
  scoreCategory,
  tapped,
  typed,
} from "@/lib/games/test-questions";
import { CATEGORIES } from "@/lib/games/yacht/scoring";
import { loadMessages } from "@/lib/server/platform/messages";
import { asksNumber, isRight, rightNumber, sentenceOf, type Question } from "../prompts";
import { facesAt, GROUP_SIZES, sum, type Answer } from "../question";
import { hintFor } from ".";
import { jumpsToTry } from "./jumps-up";
import type { Hint } from "./types";

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const subsets = (dice: number[]) =>
  [...dice.keys()].reduce<number[][]>((sets, at) => [...sets, ...sets.map((set) => [...set, at])], [[]]);

const QUESTIONS: Question[] = [
  ...[2, 3, 4]
    .flatMap((count) => everyRoll(count, 6))
    .flatMap((dice) => [5, 7].flatMap((target) => GROUP_SIZES.map((size) => findGroup(dice, target, size)))),
  ...upTo(5).flatMap((count) => everyRoll(count, 6).map((dice) => addLeft(...dice))),
  ...[...everyRoll(3, 9), ...everyRoll(4, 6)].flatMap((dice) =>
    upTo(dice.length - 1).map((at) => addStep(dice, at)),
  ),
  ...upTo(9).flatMap((have) => upTo(5).map((more) => missingPartner(have, have + more))),
  ...everyRoll(5, 6).flatMap((dice) => [
    ...CATEGORIES.map((category) => scoreCategory(category, dice)),
    scoreCategory("fourOfAKind", dice, { fourOfAKind: "fourDice" }),
  ]),
  // The turn's dice are still in view.
  ...[...upTo(12), 47, 88, 175, 268].flatMap((total) =>
    upTo(30).map((score) => ({ ...addToTotal(total, score), dice: [6, 2] })),
  ),
  ...everyStone(),
  ...everyGap(130).filter(({ higher }, index) => higher <= 32 || index % 23 === 0),
];

function wrongAnswers(question: Question): Answer[] {
  if (question.kind === "findGroup") {
    const groups = subsets(question.dice).flatMap((set) => (set.length > 0 ? tapped(...set) : []));
    return [NONE_LEFT, ...groups].filter((answer) => !isRight(question, answer));
  }
  const right = rightNumber(question);
  const sideBySide = Number(question.dice.slice(0, 2).join(""));
  const values = [0, ...upTo(31), right - 100, right - 10, right - 1, right + 10, sideBySide];
  return values.filter((value) => value >= 0 && value !== right).map(typed);
}

interface Child {
  question: Question;
  hint: Hint;
  wrong: Answer | null;
  /** The dice that "those" points to, once a line has had the child look for some. Empty if they are not there. */
  those: number[];
}

/** The number that the line leads to, or whether what it says is so. */
type Reading = (child: Child, values: Record<string, number>) => number | boolean;

const alike = (dice: number[], count: number) =>
  dice.filter((face) => dice.filter((other) => other === face).length >= count);
const lookFor =
  (find: (dice: number[], values: Record<string, number>) => number[]): Reading =>
  (child, values) =>
    Boolean((child.those = find(child.question.dice, values)));

/** The number sentence under the dice. A category has none. */
function written({ question }: Child): number[] {
  if (question.kind === "addToTotal") return [question.total, question.turnScore];
  return question.kind === "addLeft" ? question.addends : [];
}

const everyDie: Reading = ({ question }) => sum(question.dice);
const bothNumbers: Reading = (child) => written(child).length === 2 && sum(written(child));
const tensAndOnes: Reading = (child) => sum(written(child).map((number) => number % 100));
const thoseDice: Reading = ({ those }) => sum(those);
const stepsUp: Reading = ({ question }, { target }) => "have" in question && target - question.have;
const dotsDrawn: Reading = ({ hint: { picture } }) =>
  picture !== null && "dice" in picture && sum(picture.dice as number[]);
const onlyALook: Reading = () => true;
const offByOne: Reading = ({ question, wrong }) =>
  question.kind !== "findGroup" &&
  wrong?.type === "number" &&
  Math.abs(wrong.value - rightNumber(question)) === 1;
const hasTens: Reading = ({ question }) => question.kind !== "findGroup" && rightNumber(question) >= 10;
const carries =
  (place: number): Reading =>
  (child) =>
    sum(written(child).map((number) => number % place)) >= place;

/** Reads the two numbers of a question that has this sign. With any other question the line makes no sense. */
const withSign =
  (sign: string, read: (a: number, b: number, values: Record<string, number>) => number | boolean): Reading =>
  ({ question }, values) => {
    const sentence = asksNumber(question) && sentenceOf(question);
    return sentence && sentence.sign === sign && read(sentence.terms[0], sentence.terms[1], values);
  };
const difference = withSign("−", (a, b) => a - b);
const product = withSign("×", (a, b) => a * b);
const arrayDrawn: Reading = ({ hint: { picture } }) =>
  picture?.type === "array" && picture.groups * picture.size;

/** The child tries the choices of dice that the line suggests, and says "none left" if none makes the target. */
const search =
  (suggested: (size: number) => boolean): Reading =>
  ({ question }, { target }) => {
    const found = subsets(question.dice).find(
      (set) => suggested(set.length) && sum(facesAt(question.dice, set)) === target,
    );
    return isRight(question, found ? tapped(...found) : NONE_LEFT);
  };

/** Keyed by the English words, so that rewording a hint fails this test until someone checks it again. */
const READINGS: Record<string, Reading> = {
  "{count, plural, one {Your die makes} other {Your dice make}} {sum}. We need {target}.": (child, values) =>
    child.wrong?.type === "group" &&
    sum(facesAt(child.question.dice, child.wrong.positions)) === values.sum &&
    values.sum !== values.target,
  "Use exactly two dice. Can two make {target}?": search((size) => size === 2),
  "Look again. Does one die show {target}?": search((size) => size === 1),
  "Look again. Can two dice make {target}?": search((size) => size === 2),
  "Look again. Try three or more dice to make {target}.": search((size) => size > 2),
  "Try each die. Does another one make {target} with it?": search((size) => size === 2),
  "Try each die, biggest first. Can you make {target} with it?": search((size) => size > 0),
  "Try dice here. Can they fill exactly {target} boxes?": search((size) => size > 0),
  "Try two dice here. Can they fill exactly {target} boxes?": search((size) => size === 2),

  "Put the dice together. How many in all?": everyDie,
  "Look closely. How much does each die show?": everyDie,
  "Look closely. How much does the die show?": ({ question: { dice } }) => dice.length === 1 && dice[0],
  "Point to each die as you add. Use them all.": everyDie,
  "Point to each die as you add. Use each just once.": everyDie,
  "Start with the biggest number. Count on.": everyDie,
  "Add all the dice. Start with the biggest.": everyDie,
  "Every die adds more. How many in all?": everyDie,
  "Keep counting on until every die is added.": everyDie,

  "Add only the numbers in the question.": bothNumbers,
  "Look at the two numbers in the question. How many in all?": bothNumbers,
  "Use both numbers in the question, each just once.": bothNumbers,
  "Start at the bigger number in the question. Count on all of the other.": bothNumbers,
  "Add the tens. Then add the ones.": tensAndOnes,
  "Count the tens, then the ones. Ten ones make a new ten.": tensAndOnes,
  "Add the hundreds, then the tens, then the ones.": bothNumbers,
  "Count the hundreds, the tens, then the ones. Ten ones make a new ten.": bothNumbers,
  "Look at the ones. Do they make a new ten?": carries(10),
  "Look at the tens. Do they make a new hundred?": carries(100),

  "Say your number out loud. Which digit comes first?": hasTens,
  "Check the tens. How many tens are there?": hasTens,
  "So close! Check the ones.": offByOne,
  "So close! Work it out again, slowly.": offByOne,

  "Start at your die. How many steps up to {target}?": stepsUp,
  "So close! Count the steps up to {target} again, slowly.": stepsUp,
  "We want {target} in all. How many are missing?": stepsUp,
  "We need {target}. Tap to count the empty boxes.": stepsUp,

  "Look for dice that show {face}.": lookFor((dice, { face }) => dice.filter((shown) => shown === face)),
  "Look for five numbers in a row, starting at {from}.": lookFor((dice, { from }) =>
    dice.every((_, step) => dice.includes(from + step)) ? dice : [],
  ),
  "Look for three of one number and two of another.": lookFor((dice) =>
    alike(dice, 3).length === 3 && alike(dice, 2).length === 5 ? dice : [],
  ),
  "Look for four dice the same.": lookFor((dice) => alike(dice, 4).slice(0, 4)),
  "Look for five dice the same.": lookFor((dice) => alike(dice, 5)),
  "Do your dice show that?": onlyALook,
  "Check each die.": ({ those }) => those.length === 0,
  "Take another look.": ({ those }) => those.length > 0,
  "What does this box give for that?": ({ those }) => those.length > 0,
  "This box has its own points. No adding!": ({ question, those }) =>
    those.length > 0 && "pattern" in question && "points" in question.pattern && question.pattern.points,
  "In this game, every die counts.": everyDie,
  "In this game, only those four count.": thoseDice,
  "Only those count.": thoseDice,
  "Add all of those, each just once.": thoseDice,
  "Add up what those dice show.": thoseDice,
  "If they are there, score {points}. If not, zero.": ({ those }, { points }) =>
    those.length > 0 ? points : 0,
  "If they are there, add all the dice. If not, zero.": ({ those, question }) =>
    those.length > 0 ? sum(question.dice) : 0,
  "If they are there, add those four. If not, zero.": thoseDice,
  "Tap each die that shows {face}. Add only those.": ({ question }, { face }) =>
    sum(question.dice.filter((shown) => shown === face)),

  "Tap to count each dot.": dotsDrawn,
  "A full frame is ten. Tap to count.": dotsDrawn,
  "Start at {start}. Tap to hop {hops} more.": (_, { start, hops }) => start + hops,

  "Zero means none. How many in all?": (child) => written(child).includes(0) && sum(written(child)),
  "Here is each number on a die. How many dots do you see?": dotsDrawn,

  "Start with the first number. Take the second away.": difference,
  "Look at the sign. It means take away.": difference,
  "Some are taken away. How many are left after that?": withSign("−", (a, b) => b > 0 && a - b),
  "Zero means none are taken away. How many are left?": withSign("−", (a, b) => b === 0 && a),
  "Take away from all of the first number, its ten too.": withSign("−", (a, b) => a >= 10 && a - b),
  "Start at the smaller number. How far is it up to the bigger one?": difference,
  "How many more does the smaller number need to catch up?": difference,
  "Go from the smaller number up to the next ten. How far in all to the bigger one?": withSign(
    "−",
    (a, b) => b - (b % 10) + 10 <= a && a - b,
  ),
  "Tap to cross out {part}. Count what is left.": ({ hint: { picture } }, { part }) =>
    picture?.type === "crossOut" && part > 0 && picture.whole - part,
  "There is nothing to cross out. How many dots do you see?": ({ hint: { picture } }) =>
    picture?.type === "crossOut" && picture.whole,
  "Tap to hop from {part} to {whole}. Count the hops.": (_, { whole, part }) =>
    jumpsToTry(part, whole).length,
  "Tap to jump from {part} to {whole}. Add up the jumps.": (_, { whole, part }) =>
    sum(jumpsToTry(part, whole)),

  "The first number is how many groups. The second is how many in each.": product,
  "Look at the sign. It means “groups of”.": product,
  "Keep track of the groups. Count each just once.": product,
  "Look at the first number. How many groups are there?": withSign("×", (groups) => groups),
  "Look at the second number. How many are in each group?": withSign("×", (_, size) => size),
  "Each row has {size}. Tap to count row by row.": ({ hint: { picture } }, { size }) =>
    picture?.type === "array" && picture.groups * size,
  "Each group gets a row. How many dots do you see?": arrayDrawn,
  "Look in each row. How many dots do you see?": arrayDrawn,
};

const WORDS = loadMessages("en").hints as Record<string, Record<string, string>>;

function wordsOf(key: string): string {
  const [, group, name] = key.split(".");
  return WORDS[group][name];
}

/** The first line that leads the child astray, if any. */
function misleading(question: Question, step: 1 | 2, wrong: Answer | null): string | undefined {
  const child: Child = { question, hint: hintFor(question, step, wrong), wrong, those: [] };
  const right = question.kind === "findGroup" ? null : rightNumber(question);
  // This picture ticks off a whole row of dice.
  if (
    child.hint.picture?.type === "cue" &&
    child.hint.picture.cue === "everyDie" &&
    sum(question.dice) !== right
  )
    return "the picture of every die";
  return child.hint.lines
    .filter(({ key, values = {} }) => {
      const reached = READINGS[wordsOf(key)]?.(child, values as Record<string, number>);
      return reached !== true && reached !== right;
    })
    .map(({ key }) => wordsOf(key))[0];
}

it.each([1, 2] as const)("doing just what step %i says gives the right answer", (step) => {
  const examples = new Map<string, unknown>();
  for (const question of QUESTIONS) {
    for (const wrong of [null, ...wrongAnswers(question)]) {
      const line = misleading(question, step, wrong);
      if (line) examples.set(line, JSON.stringify({ question, wrong }));
    }
  }
  expect(Object.fromEntries(examples)).toEqual({});
});

it("reads every line that steps 1 and 2 can say, and no other", () => {
  const lines = ["nudge", "lookFor", "model"].flatMap((group) => Object.values(WORDS[group]));
  expect(Object.keys(READINGS).sort()).toEqual(lines.sort());
});
