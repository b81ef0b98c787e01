// Step 2, for sums. The picture holds the question's own numbers and nothing worked out from them.
import { sum } from "../question";
import { say } from "./say";
import type { Help } from "./types";

export function diceModel(dice: number[], highestFace: number): Help {
  if (sum(dice) <= 10)
    return {
      lines: [say(dice.includes(0) ? "model.blankDie" : "model.countPips")],
      picture: { type: "countPips", dice, highestFace, solved: false },
    };
  return {
    lines: [say("model.tenFrames")],
    picture: { type: "tenFrames", dice: [...dice].sort((a, b) => b - a), highestFace, solved: false },
  };
}

export function lineModel(addends: number[]): Help {
  const [start, hops] = [Math.max(...addends), Math.min(...addends)];
  return {
    lines: [say("model.numberLine", { start, hops })],
    picture: { type: "numberLine", start, hops, solved: false },
  };
}
