// "7 take away 3. How many are left?"
import { differenceFindings } from "../diagnose";
import { factOfDifference } from "../facts";
import { advise, FOR_DIGITS, type AdviceByMistake } from "../hints/nudge";
import { takingModel, workedTaking } from "../hints/subtracting";
import type { AboutDice } from "../question";
import { subtractingSkill } from "../skills";
import { numberPrompt } from "./module";

interface Asked {
  kind: "takeAway";
  whole: number;
  part: number;
}

const left = ({ whole, part }: Asked): number => whole - part;

const ADVICE: AdviceByMistake = {
  ...FOR_DIGITS,
  addedInstead: ["minusSign", "takeAway"],
  smallerFromLarger: ["takeFromWhole", "takeAway"],
  gaveWholeOrPart: ["whatIsLeft", "takeAway"],
  offByOne: ["close", "takeAway"],
};

export const takeAway = numberPrompt<Asked & AboutDice, Asked>({
  name: "Take away",
  asked: ({ kind, whole, part }) => ({ kind, whole, part }),
  describe: ({ whole, part }) => `Take away: ${whole} − ${part}`,
  rightNumber: left,
  solve: left,
  sentence: ({ whole, part }) => ({ terms: [whole, part], sign: "−", result: whole - part }),
  part: () => "subtracting",
  skill: ({ whole }) => subtractingSkill(whole),
  fact: ({ whole, part }) => factOfDifference(whole, part),
  findings: ({ whole, part }, answer) => differenceFindings(whole, part, answer),
  nudge: ({ part }, lastTry) =>
    part === 0
      ? advise({}, ["takeZero", "zero"], lastTry)
      : advise(ADVICE, ["takeAway", "takeAway"], lastTry),
  model: ({ whole, part }) => takingModel(whole, part),
  worked: ({ whole, part }) => workedTaking(whole, part),
});
