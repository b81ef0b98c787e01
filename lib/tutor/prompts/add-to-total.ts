// "Add the points to the total", once a turn has been scored.
import { copiedAddends, nearMisses, isSideBySide } from "../diagnose";
import { factOfSum } from "../facts";
import { lineModel } from "../hints/model";
import { advise, COUNT_ON_NUMBERS, FOR_TWO_NUMBERS, type AdviceByMistake } from "../hints/nudge";
import { say } from "../hints/say";
import { addTwo } from "../hints/strategies";
import type { AboutDice } from "../question";
import { addingSkill } from "../skills";
import { numberPrompt } from "./module";

interface Asked {
  kind: "addToTotal";
  total: number;
  turnScore: number;
}

const newTotal = ({ total, turnScore }: Asked): number => total + turnScore;

/** What column addition gives when one or more of its carries are forgotten, and the right sum. */
function columnSums(a: number, b: number, carry = 0): number[] {
  if (a === 0 && b === 0) return [carry];
  const column = (a % 10) + (b % 10) + carry;
  return (column >= 10 ? [1, 0] : [0])
    .flatMap((carried) => columnSums(Math.floor(a / 10), Math.floor(b / 10), carried))
    .map((higher) => higher * 10 + (column % 10));
}

const FOR_TOTALS_WITH_TENS: AdviceByMistake = {
  ...FOR_TWO_NUMBERS,
  offByOne: ["ones", "ones"],
  numberAfterAddend: ["bothNumbers", "join"],
};

export const addToTotal = numberPrompt<Asked & AboutDice, Asked>({
  name: "Add to your total",
  asked: ({ kind, total, turnScore }) => ({ kind, total, turnScore }),
  describe: ({ total, turnScore }) => `Add to the total: ${total} + ${turnScore}`,
  rightNumber: newTotal,
  solve: newTotal,
  sentence: ({ total, turnScore }) => ({ terms: [total, turnScore], result: total + turnScore }),
  part: () => "adding",
  skill: ({ total, turnScore }) =>
    Math.max(total, turnScore) >= 10 ? "twoDigitTotals" : addingSkill([total, turnScore]),
  fact: ({ total, turnScore }) => factOfSum([total, turnScore]),
  findings: ({ total, turnScore }, answer) => ({
    ...nearMisses(total + turnScore, answer),
    ...copiedAddends([total, turnScore], answer),
    droppedCarry: columnSums(total, turnScore).includes(answer),
    wroteDigits: isSideBySide(String(answer), [total, turnScore]),
  }),
  nudge({ total, turnScore }, lastTry) {
    if (lastTry.mistakes.includes("droppedCarry")) {
      // If the last two digits are right, the carry was lost from the tens; otherwise from the ones.
      const lostHundred = (total + turnScore - (lastTry.tried ?? 0)) % 100 === 0;
      return advise({}, [lostHundred ? "newHundred" : "newTen", "tens"], lastTry);
    }
    const larger = Math.max(total, turnScore);
    if (larger < 10) return advise(FOR_TWO_NUMBERS, COUNT_ON_NUMBERS, lastTry);
    return advise(FOR_TOTALS_WITH_TENS, [larger < 100 ? "tensThenOnes" : "hundredsFirst", "tens"], lastTry);
  },
  model({ total, turnScore }) {
    const addends: [number, number] = [total, turnScore];
    if (Math.min(...addends) <= 3 || Math.max(...addends) < 10) return lineModel(addends);
    const words = Math.max(...addends) >= 100 ? "placeValueHundreds" : "placeValue";
    return { lines: [say(`model.${words}`)], picture: { type: "placeValue", addends } };
  },
  worked: ({ total, turnScore }) => addTwo(total, turnScore),
});
