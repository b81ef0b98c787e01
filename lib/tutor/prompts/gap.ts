// "You have 18. Another player has 25. How far apart?"
import { differenceFindings } from "../diagnose";
import { factOfDifference } from "../facts";
import { advise, FOR_DIGITS, type AdviceByMistake } from "../hints/nudge";
import { distanceModel, workedDistance } from "../hints/subtracting";
import type { AboutDice } from "../question";
import { subtractingSkill } from "../skills";
import { numberPrompt } from "./module";

interface Asked {
  kind: "gap";
  higher: number;
  lower: number;
  /** Which total belongs to the player who is asked. Without it the words name nobody. */
  own?: "higher" | "lower";
  /** Whose the other total is. Without it, a player's. */
  against?: "player" | "scoreToBeat";
}

const distance = ({ higher, lower }: Asked): number => higher - lower;

const ADVICE: AdviceByMistake = {
  ...FOR_DIGITS,
  addedInstead: ["howManyMore", "apart"],
  smallerFromLarger: ["upToTen", "apart"],
  gaveWholeOrPart: ["howManyMore", "apart"],
  offByOne: ["close", "apart"],
};

export const gap = numberPrompt<Asked & AboutDice, Asked>({
  name: "Gap",
  asked: ({ kind, higher, lower, own, against }) => ({
    kind,
    higher,
    lower,
    ...(own && { own }),
    ...(against && { against }),
  }),
  describe: ({ higher, lower }) => `Find the gap: ${higher} − ${lower}`,
  rightNumber: distance,
  solve: distance,
  sentence: ({ higher, lower }) => ({ terms: [higher, lower], sign: "−", result: higher - lower }),
  part: () => "subtracting",
  skill: ({ higher }) => subtractingSkill(higher),
  fact: ({ higher, lower }) => factOfDifference(higher, lower),
  findings: ({ higher, lower }, answer) => differenceFindings(higher, lower, answer),
  nudge: (_, lastTry) => advise(ADVICE, ["howFarUp", "apart"], lastTry),
  model: ({ higher, lower }) => distanceModel(higher, lower),
  worked: ({ higher, lower }) => workedDistance(higher, lower),
});
