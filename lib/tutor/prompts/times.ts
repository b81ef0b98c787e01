// "4 groups of 6. How many in all?"
import { nearMisses } from "../diagnose";
import { HIGHEST_DIGIT, timesFact } from "../facts";
import { say } from "../hints/say";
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
  findings: (question, answer) => nearMisses(product(question), answer),
  nudge: () => ({ lines: [say("nudge.lookAgain")], picture: null }),
  model: () => ({ lines: [say("nudge.lookAgain")], picture: null }),
  worked: () => ({ lines: [], picture: null }),
});
