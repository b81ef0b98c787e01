// "You have 4. How many more make 7?"
import { nearMisses } from "../diagnose";
import { factOfSum } from "../facts";
import { equation, say } from "../hints/say";
import type { AboutDice } from "../question";
import { numberPrompt } from "./module";

interface Asked {
  kind: "missingPartner";
  /** Where the die that shows `have` lies. */
  position: number;
  have: number;
  target: number;
}

const partner = ({ have, target }: Asked): number => target - have;

export const missingPartner = numberPrompt<Asked & AboutDice, Asked>({
  name: "Missing partner",
  asked: ({ kind, position, have, target }) => ({ kind, position, have, target }),
  describe: ({ have, target }) => `${have} and how many more make ${target}?`,
  rightNumber: partner,
  solve: partner,
  sentence: (question) => ({ terms: [question.have, partner(question)], result: question.target }),
  part: () => "adding",
  skill: () => "missingAddend",
  fact: (question) => factOfSum([question.have, partner(question)]),
  findings: ({ have, target }, answer) => ({
    ...nearMisses(target - have, answer),
    gaveTarget: answer === target,
    gaveSum: answer === have + target,
  }),
  nudge({ target }, { mistakes, tried }) {
    const gaveWhole = mistakes.includes("gaveTarget") || mistakes.includes("gaveSum");
    const words = gaveWhole ? "missingPart" : mistakes.includes("offByOne") ? "closeCountUp" : "countUp";
    return { lines: [say(`nudge.${words}`, { target })], picture: { type: "missing", target, tried } };
  },
  model: ({ have, target, highestFace }) => ({
    lines: [say("model.partnerFrame", { target })],
    picture: { type: "partnerFrame", have, target, highestFace, solved: false },
  }),
  worked: ({ have, target, highestFace }) => ({
    lines: [say("worked.emptyBoxes", { count: target - have }), equation(have, target - have)],
    picture: { type: "partnerFrame", have, target, highestFace, solved: true },
  }),
});
