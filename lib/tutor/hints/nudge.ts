// Step 1. It says where to look and never what the child did, since a diagnosis is only a guess.
import { diagnose, type Mistake } from "../diagnose";
import { rightNumber } from "../grade";
import {
  facesAt,
  sum,
  type AddToTotal,
  type Answer,
  type FindGroup,
  type Question,
  type ScoreCategory,
} from "../question";
import { say } from "./say";
import { lookFor, shapeOf } from "./shape";
import type { Cue, Help } from "./types";

type Advice = [words: string, cue: Cue];
type AdviceByMistake = Partial<Record<Mistake, Advice>>;

/** These speak of every die, so they are only for a sum of all the dice in view. */
const FOR_ALL_DICE: AdviceByMistake = {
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

const COUNT_ON_NUMBERS: Advice = ["countOnNumbers", "join"];

/** For two numbers written under the dice, while other dice are in view. */
const FOR_TWO_NUMBERS: AdviceByMistake = {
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

const FOR_TOTALS_WITH_TENS: AdviceByMistake = {
  ...FOR_TWO_NUMBERS,
  offByOne: ["ones", "ones"],
  numberAfterAddend: ["bothNumbers", "join"],
};

/** For a category that adds only some of the dice. Each follows the line that says which dice to look for. */
const FOR_SOME_DICE: Partial<Record<Mistake, string>> = {
  addedOtherDice: "addOnlyThose",
  reversedDigits: "digitOrder",
  repeatedAddend: "thoseOnce",
  leftOutDie: "thoseOnce",
  addedDieTwice: "thoseOnce",
  offByTen: "tens",
  offByOne: "close",
};

function advise(table: AdviceByMistake, otherwise: Advice, mistakes: Mistake[], tried: number | null): Help {
  const [words, cue] = mistakes.map((mistake) => table[mistake]).find(Boolean) ?? otherwise;
  return { lines: [say(`nudge.${words}`)], picture: { type: "cue", cue, tried } };
}

/** What fits the wrong answer, less the mistakes whose advice is about tens when the right answer has none. */
function mistakesToHelpWith(question: Question, wrong: Answer): Mistake[] {
  const hasTens = question.kind !== "findGroup" && rightNumber(question) >= 10;
  return diagnose(question, wrong).filter((mistake) => hasTens || mistake !== "offByTen");
}

function groupNudge(question: FindGroup, wrong: Answer | null, [mistake]: Mistake[]): Help {
  const { target, highestFace, groupSize } = question;
  const wanted = (words: string, dice: "one" | "two" | "some"): Help => ({
    lines: [say(`nudge.${words}`, { target })],
    picture: { type: "wanted", dice, target },
  });
  if (mistake === "tooManyDice" || mistake === "tooFewDice") return wanted("exactlyTwo", "two");
  if (mistake === "missedSingleDie") return wanted("lookAgainOne", "one");
  if (mistake === "missedPair") return wanted("lookAgainTwo", "two");
  if (mistake === "missedLongerGroup") return wanted("lookAgainMore", "some");
  if (wrong?.type !== "group")
    return groupSize === "pairs" ? wanted("findTwo", "two") : wanted("findSome", "some");
  const faces = facesAt(question.dice, wrong.positions);
  return {
    lines: [say("nudge.compare", { count: faces.length, sum: sum(faces), target })],
    picture: { type: "compare", faces, highestFace, target },
  };
}

function categoryNudge(
  { pattern, dice, added }: ScoreCategory,
  mistakes: Mistake[],
  tried: number | null,
): Help {
  if (pattern.type === "anyDice") return advise(FOR_ALL_DICE, ["addAll", "join"], mistakes, tried);
  const showShape = (words: string): Help => ({
    lines: [lookFor(pattern), say(`nudge.${words}`)],
    picture: { type: "shape", shape: shapeOf(pattern), tried },
  });
  if (mistakes.includes("scoredMissingPattern")) return showShape("checkEach");
  if (mistakes.includes("missedPattern")) return showShape("lookAgain");
  if (mistakes.includes("addedPatternDice")) return showShape("fixedPoints");
  if (pattern.type === "fourAlike" && mistakes.includes("otherFourOfAKindRule"))
    return showShape(pattern.adds);
  if (pattern.type === "face" && mistakes.length === 0) return showShape("addOnlyThose");
  if (mistakes.length === 0) return showShape(tried === null ? "isItThere" : "checkRule");
  if (added.length < dice.length)
    return showShape(mistakes.map((mistake) => FOR_SOME_DICE[mistake])[0] ?? "addThose");
  return advise(FOR_ALL_DICE, ["addAll", "join"], mistakes, tried);
}

/** Only a carry lost from the ones spoils the tens digit. */
function carryAdvice({ total, turnScore }: AddToTotal, tried: number): Advice {
  return (total + turnScore - tried) % 100 === 0 ? ["newHundred", "tens"] : ["newTen", "tens"];
}

export function nudge(question: Question, wrong: Answer | null): Help {
  const mistakes = wrong ? mistakesToHelpWith(question, wrong) : [];
  const tried = wrong?.type === "number" ? wrong.value : null;
  switch (question.kind) {
    case "findGroup":
      return groupNudge(question, wrong, mistakes);
    case "addLeft":
      if (question.addends.length === 1) return advise({}, ["countOneDie", "count"], mistakes, tried);
      if (question.step) return advise(FOR_TWO_NUMBERS, COUNT_ON_NUMBERS, mistakes, tried);
      return advise(FOR_ALL_DICE, ["countOn", "join"], mistakes, tried);
    case "missingPartner": {
      const gaveWhole = mistakes.includes("gaveTarget") || mistakes.includes("gaveSum");
      const words = gaveWhole ? "missingPart" : mistakes.includes("offByOne") ? "closeCountUp" : "countUp";
      return {
        lines: [say(`nudge.${words}`, { target: question.target })],
        picture: { type: "missing", target: question.target, tried },
      };
    }
    case "scoreCategory":
      return categoryNudge(question, mistakes, tried);
    case "addToTotal": {
      const larger = Math.max(question.total, question.turnScore);
      if (mistakes.includes("droppedCarry"))
        return advise({}, carryAdvice(question, tried ?? 0), mistakes, tried);
      if (larger < 10) return advise(FOR_TWO_NUMBERS, COUNT_ON_NUMBERS, mistakes, tried);
      const byPlace: Advice = [larger < 100 ? "tensThenOnes" : "hundredsFirst", "tens"];
      return advise(FOR_TOTALS_WITH_TENS, byPlace, mistakes, tried);
    }
  }
}
