// "Add the dice that are left", all at once or two numbers at a time.
import { sumFindings, type Findings } from "../diagnose";
import { factOfSum } from "../facts";
import { diceModel, lineModel } from "../hints/model";
import { advise, COUNT_ON_NUMBERS, FOR_ALL_DICE, FOR_TWO_NUMBERS } from "../hints/nudge";
import { addDice, addTwo } from "../hints/strategies";
import { facesAt, facesBeside, sum, type AboutDice } from "../question";
import { addingSkill } from "../skills";
import { numberPrompt } from "./module";

interface Asked extends Pick<AboutDice, "numerals"> {
  kind: "addLeft";
  /** The dice's faces; in a step, two numbers of which the first may be the sum so far. */
  addends: number[];
  /** Set when the dice are added two numbers at a time. `summed` are the dice already in the first addend. */
  step: { summed: number[]; adding: number[] } | null;
}

const total = ({ addends }: Asked): number => sum(addends);

/** Whether the first addend is a number that the child has worked out, rather than a die. */
function hasSumSoFar({ step }: Asked): boolean {
  return step !== null && step.summed.length + step.adding.length > 2;
}

function findings({ dice, addends, step, numerals }: Asked & AboutDice, answer: number): Findings {
  // With no pips in view, a mistake in counting dice explains nothing.
  if (numerals)
    return {
      ...sumFindings({ addends }, answer),
      countedDice: false,
      leftOutDie: false,
      addedDieTwice: false,
    };
  if (!step) return sumFindings({ addends }, answer);
  const inStep = [...step.summed, ...step.adding];
  const faces = facesAt(dice, inStep);
  // The first addend may be a sum of dice, so mistakes about dice are checked against the faces.
  return {
    ...sumFindings({ addends, others: facesBeside(dice, inStep) }, answer),
    countedDice: answer === faces.length,
    leftOutDie: faces.includes(sum(addends) - answer),
    addedDieTwice: faces.includes(answer - sum(addends)),
  };
}

export const addLeft = numberPrompt<Asked & AboutDice, Asked>({
  name: "Add what is left",
  asked: ({ kind, addends, step, numerals }) => ({ kind, addends, step, ...(numerals && { numerals }) }),
  describe: ({ addends }) => (addends.length === 1 ? "Read the die" : `Add ${addends.join(" + ")}`),
  rightNumber: total,
  solve: total,
  sentence: ({ addends }) => ({ terms: addends, result: sum(addends) }),
  part: () => "adding",
  skill: ({ addends }) => addingSkill(addends),
  fact: ({ addends }) => factOfSum(addends),
  findings,
  nudge({ addends, step, numerals }, lastTry) {
    if (addends.length === 1) return advise({}, ["countOneDie", "count"], lastTry);
    if (addends.includes(0)) return advise({}, ["addZero", "zero"], lastTry);
    if (step || numerals) return advise(FOR_TWO_NUMBERS, COUNT_ON_NUMBERS, lastTry);
    return advise(FOR_ALL_DICE, ["countOn", "join"], lastTry);
  },
  model: (question) =>
    hasSumSoFar(question) ? lineModel(question.addends) : diceModel(question.addends, question.highestFace),
  worked(question) {
    const [a = 0, b = 0] = question.addends;
    return hasSumSoFar(question) ? addTwo(a, b) : addDice(question.addends, question.highestFace);
  },
});
