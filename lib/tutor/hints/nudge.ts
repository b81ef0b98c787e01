// Step 1. It says where to look and never what the child did, since a diagnosis is only a guess.
import { diagnose, type Mistake } from "../diagnose";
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

const FOR_DICE: AdviceByMistake = {
  wroteDigits: ["join", "join"],
  countedDice: ["countDots", "count"],
  addedOtherDice: ["onlyThese", "join"],
  reversedDigits: ["digitOrder", "digitOrder"],
  leftOutDie: ["everyDie", "everyDie"],
  addedDieTwice: ["eachOnce", "everyDie"],
  offByTen: ["tens", "tens"],
  offByOne: ["close", "count"],
};

const FOR_TOTALS: AdviceByMistake = {
  wroteDigits: ["joinNumbers", "join"],
  reversedDigits: ["digitOrder", "digitOrder"],
  offByTen: ["tens", "tens"],
  offByOne: ["ones", "ones"],
};

function advise(table: AdviceByMistake, otherwise: Advice, mistakes: Mistake[], tried: number | null): Help {
  const [words, cue] = mistakes.map((mistake) => table[mistake]).find(Boolean) ?? otherwise;
  return { lines: [say(`nudge.${words}`)], picture: { type: "cue", cue, tried } };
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

function categoryNudge({ pattern }: ScoreCategory, mistakes: Mistake[], tried: number | null): Help {
  if (pattern.type === "anyDice") return advise(FOR_DICE, ["addAll", "join"], mistakes, tried);
  const showShape = (words: string): Help => ({
    lines: [lookFor(pattern), say(`nudge.${words}`)],
    picture: { type: "shape", shape: shapeOf(pattern), tried },
  });
  if (mistakes.includes("scoredMissingPattern")) return showShape("checkEach");
  if (mistakes.includes("missedPattern")) return showShape("lookAgain");
  if (mistakes.includes("addedPatternDice")) return showShape("fixedPoints");
  if (pattern.type === "fourAlike" && mistakes.includes("otherFourOfAKindRule"))
    return showShape(pattern.adds);
  if (pattern.type === "face" && (mistakes.length === 0 || mistakes[0] === "addedOtherDice"))
    return showShape("addOnlyThose");
  if (mistakes.length === 0) return showShape(tried === null ? "isItThere" : "checkRule");
  return advise(FOR_DICE, ["addAll", "join"], mistakes, tried);
}

/** Only a carry lost from the ones spoils the tens digit. */
function carryAdvice({ total, turnScore }: AddToTotal, tried: number): Advice {
  return (total + turnScore - tried) % 100 === 0 ? ["newHundred", "tens"] : ["newTen", "tens"];
}

export function nudge(question: Question, wrong: Answer | null): Help {
  const mistakes = wrong ? diagnose(question, wrong) : [];
  const tried = wrong?.type === "number" ? wrong.value : null;
  switch (question.kind) {
    case "findGroup":
      return groupNudge(question, wrong, mistakes);
    case "addLeft":
      if (question.addends.length === 1) return advise({}, ["countOneDie", "count"], mistakes, tried);
      return advise(FOR_DICE, ["countOn", "join"], mistakes, tried);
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
      const hasTens = Math.max(question.total, question.turnScore) >= 10;
      if (mistakes.includes("droppedCarry"))
        return advise({}, carryAdvice(question, tried ?? 0), mistakes, tried);
      if (hasTens) return advise(FOR_TOTALS, ["tensThenOnes", "tens"], mistakes, tried);
      return advise({ wroteDigits: FOR_TOTALS.wroteDigits }, ["countOn", "join"], mistakes, tried);
    }
  }
}
