// "7 take away 3. How many are left?"
import { nearMisses } from "../diagnose";
import { factOfDifference } from "../facts";
import { say } from "../hints/say";
import type { AboutDice } from "../question";
import { subtractingSkill } from "../skills";
import { numberPrompt } from "./module";

interface Asked {
  kind: "takeAway";
  whole: number;
  part: number;
}

const left = ({ whole, part }: Asked): number => whole - part;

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
  findings: (question, answer) => nearMisses(left(question), answer),
  nudge: () => ({ lines: [say("nudge.lookAgain")], picture: null }),
  model: () => ({ lines: [say("nudge.lookAgain")], picture: null }),
  worked: () => ({ lines: [], picture: null }),
});
