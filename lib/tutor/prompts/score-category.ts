// "How many points in Fives?", for the row of the scorecard that the child has picked.
import { sumFindings, type Findings } from "../diagnose";
import { factOfSum } from "../facts";
import type { Mistake } from "../mistakes";
import { diceModel } from "../hints/model";
import { advise, FOR_ALL_DICE, type LastTry } from "../hints/nudge";
import { say } from "../hints/say";
import { lookFor, patternCheck, shapeOf } from "../hints/shape";
import { addDice } from "../hints/strategies";
import type { Help } from "../hints/types";
import {
  categoryName,
  facesAt,
  facesBeside,
  sum,
  type AboutDice,
  type Answer,
  type Pattern,
} from "../question";
import { addingSkill } from "../skills";
import { numberPrompt } from "./module";

interface ScoreCategory extends AboutDice {
  kind: "scoreCategory";
  category: string;
  pattern: Pattern;
  /** The dice that add up to the score. Empty when a rule gives it: 0, or a pattern's fixed points. */
  added: number[];
  score: number;
}

const termsOf = ({ dice, added }: ScoreCategory): number[] => facesAt(dice, added);

function findings({ dice, pattern, added, score }: ScoreCategory, answer: number): Findings {
  const addedEveryDie = answer === sum(dice);
  if (added.length === 0) {
    return {
      addedPatternDice: "points" in pattern && addedEveryDie,
      addedOtherDice: pattern.type === "face" && addedEveryDie,
      scoredMissingPattern: score === 0,
      missedPattern: answer === 0,
    };
  }
  if (answer === 0) return { missedPattern: true };
  // With four alike, the middle die in order is always one of them.
  const fourAlike = 4 * ([...dice].sort((a, b) => a - b)[2] ?? 0);
  return {
    ...sumFindings({ addends: facesAt(dice, added), others: facesBeside(dice, added) }, answer),
    otherFourOfAKindRule: pattern.type === "fourAlike" && (addedEveryDie || answer === fourAlike),
  };
}

/** When the dice do not fit, any number but 0 is `scoredMissingPattern`. It shows that habit only if it is what fitting dice would score. */
function isEvidence({ pattern, dice }: ScoreCategory, answer: Answer, mistake: Mistake): boolean {
  if (mistake !== "scoredMissingPattern" || answer.type !== "number") return true;
  if (pattern.type === "face") return dice.some((_, index) => answer.value === pattern.face * (index + 1));
  return answer.value === ("points" in pattern ? pattern.points : sum(dice));
}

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

function nudge({ pattern, dice, added }: ScoreCategory, lastTry: LastTry): Help {
  const { mistakes, tried } = lastTry;
  if (pattern.type === "anyDice") return advise(FOR_ALL_DICE, ["addAll", "join"], lastTry);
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
  return advise(FOR_ALL_DICE, ["addAll", "join"], lastTry);
}

function model({ dice, highestFace, pattern, added }: ScoreCategory, wrong: Answer | null): Help {
  if (pattern.type === "anyDice") return diceModel(dice, highestFace);
  if (pattern.type === "face") {
    const { face } = pattern;
    return { lines: [say("model.equalGroups", { face })], picture: { type: "equalGroups", dice, face } };
  }
  // An answer above 0 shows that the child saw that the dice fit, so help with the adding instead.
  if (added.length > 0 && wrong?.type === "number" && wrong.value > 0)
    return diceModel(facesAt(dice, added), highestFace);
  const rule =
    "points" in pattern
      ? say("model.points", { points: pattern.points })
      : say(`model.${pattern.type === "fourAlike" ? pattern.adds : "allDice"}`);
  return { lines: [lookFor(pattern), rule], picture: patternCheck(dice, pattern, null) };
}

function worked({ dice, highestFace, pattern, added, score }: ScoreCategory): Help {
  if (added.length > 0 || pattern.type === "anyDice") {
    const help = addDice(facesAt(dice, added), highestFace);
    if (pattern.type === "anyDice") return help;
    const found =
      pattern.type === "face"
        ? say("worked.matches", { count: added.length, face: pattern.face })
        : say("worked.fitsSum");
    return { ...help, lines: [found, ...help.lines] };
  }
  const picture = patternCheck(dice, pattern, score > 0);
  if (score > 0) return { lines: [say("worked.fits", { points: score })], picture };
  const missing =
    pattern.type === "face" ? say("worked.noMatches", { face: pattern.face }) : say("worked.noFit");
  return { lines: [missing], picture };
}

export const scoreCategory = numberPrompt<ScoreCategory, Pick<ScoreCategory, "kind" | "category">>({
  name: "Score the category",
  asked: ({ kind, category }) => ({ kind, category }),
  describe: ({ category }) => `Score ${categoryName(category)}`,
  describeAnswer: (question) =>
    question.added.length < 2
      ? String(question.score)
      : `${termsOf(question).join(" + ")} = ${question.score}`,
  row: ({ category }) => category,
  rightNumber: ({ score }) => score,
  solve: ({ category }, { scoreOf }) => scoreOf(category),
  sentence: (question) => ({ terms: termsOf(question), result: question.score }),
  part: ({ added }) => (added.length === 0 ? "rules" : "adding"),
  skill(question) {
    const terms = termsOf(question);
    if (terms.length === 0) return "yachtRules";
    return question.pattern.type === "face" && terms.length > 1 ? "equalGroups" : addingSkill(terms);
  },
  fact: (question) => factOfSum(termsOf(question)),
  findings,
  isEvidence,
  nudge,
  model,
  worked,
});
