// "You have 18. Another player has 25. How far apart?"
import { nearMisses } from "../diagnose";
import { factOfDifference } from "../facts";
import { say } from "../hints/say";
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
  findings: (question, answer) => nearMisses(distance(question), answer),
  nudge: () => ({ lines: [say("nudge.lookAgain")], picture: null }),
  model: () => ({ lines: [say("nudge.lookAgain")], picture: null }),
  worked: () => ({ lines: [], picture: null }),
});
