// Step 1, for arithmetic. A nudge says where to look and never what the child did, since a diagnosis is only a guess.
import type { Mistake } from "../mistakes";
import { say } from "./say";
import type { Cue, Help } from "./types";

/** The wrong number that the child last gave, and what may explain it. Null and empty before any attempt. */
export interface LastTry {
  tried: number | null;
  mistakes: Mistake[];
}

export type Advice = [words: string, cue: Cue];
export type AdviceByMistake = Partial<Record<Mistake, Advice>>;

/** These hints say "every die", so use them only when all the dice in view are to be added. */
export const FOR_ALL_DICE: AdviceByMistake = {
  wroteDigits: ["join", "join"],
  countedDice: ["countDots", "count"],
  reversedDigits: ["digitOrder", "digitOrder"],
  repeatedAddend: ["everyDieAdds", "everyDie"],
  leftOutDie: ["everyDie", "everyDie"],
  addedDieTwice: ["eachOnce", "everyDie"],
  offByTen: ["tens", "tens"],
  offByOne: ["close", "count"],
  numberAfterAddend: ["keepCounting", "everyDie"],
};

export const COUNT_ON_NUMBERS: Advice = ["countOnNumbers", "join"];

/** For two numbers written under the dice, while other dice are in view. */
export const FOR_TWO_NUMBERS: AdviceByMistake = {
  wroteDigits: ["joinNumbers", "join"],
  countedDice: ["joinNumbers", "join"],
  addedOtherDice: ["onlyThese", "join"],
  reversedDigits: ["digitOrder", "digitOrder"],
  repeatedAddend: ["bothNumbers", "join"],
  leftOutDie: ["bothNumbers", "join"],
  addedDieTwice: ["bothNumbers", "join"],
  offByTen: ["tens", "tens"],
  offByOne: ["close", "join"],
  numberAfterAddend: COUNT_ON_NUMBERS,
};

/** For the slips that can be made in writing any answer. */
export const FOR_DIGITS: AdviceByMistake = {
  reversedDigits: ["digitOrder", "digitOrder"],
  offByTen: ["tens", "tens"],
};

/** The advice for the most specific mistake that the table has any for. */
export function advise(table: AdviceByMistake, otherwise: Advice, { mistakes, tried }: LastTry): Help {
  const [words, cue] = mistakes.map((mistake) => table[mistake]).find(Boolean) ?? otherwise;
  return { lines: [say(`nudge.${words}`)], picture: { type: "cue", cue, tried } };
}
