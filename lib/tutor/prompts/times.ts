// "What is 4 times 6?"
import { nearMisses, type Findings } from "../diagnose";
import { HIGHEST_DIGIT, timesFact } from "../facts";
import { arrayModel, workedProduct } from "../hints/multiplying";
import { advise, FOR_DIGITS, type AdviceByMistake } from "../hints/nudge";
import { categoryName, type AboutDice } from "../question";
import { multiplyingSkill } from "../skills";
import { numberPrompt } from "./module";

interface Asked {
  kind: "times";
  groups: number;
  size: number;
  /** The row of the scorecard that it scores. Each die that shows `size` is then one group. */
  category?: string;
}

const product = ({ groups, size }: Asked): number => groups * size;

function findings({ groups, size }: Asked, answer: number): Findings {
  const right = groups * size;
  const off = Math.abs(answer - right);
  return {
    ...nearMisses(right, answer),
    ignoredZero: right === 0 && answer === groups + size,
    addedFactors: answer === groups + size,
    // A child may count by either number.
    offByGroup: right > 0 && (off === size || off === groups),
  };
}

const ADVICE: AdviceByMistake = {
  ...FOR_DIGITS,
  addedFactors: ["timesSign", "groups"],
  offByGroup: ["countGroups", "groups"],
  offByOne: ["close", "groups"],
};

export const times = numberPrompt<Asked & AboutDice, Asked>({
  name: "Times",
  asked: ({ kind, groups, size, category }) => ({ kind, groups, size, ...(category && { category }) }),
  describe: ({ groups, size, category }) =>
    `${category ? `Score ${categoryName(category)}:` : "Multiply"} ${groups} × ${size}`,
  row: ({ category }) => category,
  rightNumber: product,
  solve: product,
  sentence: ({ groups, size }) => ({ terms: [groups, size], sign: "×", result: groups * size }),
  part: () => "multiplying",
  skill: ({ groups, size }) => multiplyingSkill(groups, size),
  fact: ({ groups, size }) => (Math.max(groups, size) <= HIGHEST_DIGIT ? timesFact(groups, size) : null),
  findings,
  nudge({ groups, size }, lastTry) {
    if (groups * size === 0) return advise({}, [groups === 0 ? "zeroGroups" : "zeroInEach", "zero"], lastTry);
    return advise(ADVICE, ["groups", "groups"], lastTry);
  },
  model: ({ groups, size }) => arrayModel(groups, size),
  worked: ({ groups, size }) => workedProduct(groups, size),
});
