// Step 3: the worked answer, which the child then enters.
import { rightAnswer, rightNumber } from "../grade";
import {
  facesAt,
  sum,
  type FindGroup,
  type MissingPartner,
  type NumberQuestion,
  type Question,
  type ScoreCategory,
} from "../question";
import { hasSumSoFar } from "./model";
import { equation, say } from "./say";
import { patternCheck } from "./shape";
import { addDice, addTwo } from "./strategies";
import type { Help } from "./types";

/** The choices of dice that come nearest to the target from below and from above, with the fewest dice. */
function nearestMisses({ dice, target, groupSize }: FindGroup): number[][] {
  const choices = dice
    .reduce<number[][]>((sets, face) => [...sets, ...sets.map((set) => [...set, face])], [[]])
    .filter((set) => (groupSize === "pairs" ? set.length === 2 : set.length > 0))
    .sort((a, b) => Math.abs(sum(a) - target) - Math.abs(sum(b) - target) || a.length - b.length);
  const below = choices.find((set) => sum(set) < target);
  const above = choices.find((set) => sum(set) > target);
  return [below, above].filter((set) => set !== undefined);
}

function workedGroup(question: FindGroup): Help {
  const { dice, highestFace, target } = question;
  const answer = rightAnswer(question);
  if (answer.type !== "group") {
    return {
      lines: [
        say(question.groupSize === "pairs" ? "worked.noPair" : "worked.noGroup", { target }),
        say("worked.sayNoneLeft"),
      ],
      picture: { type: "noGroup", nearest: nearestMisses(question), highestFace, target },
    };
  }
  const faces = facesAt(dice, answer.positions);
  const last = faces.at(-1) ?? 0;
  return {
    lines: [
      faces.length === 1
        ? say("worked.oneDie", { target })
        : say("worked.group", { others: faces.slice(0, -1).join(", "), last, target }),
      say("worked.takeGroup", { count: faces.length }),
    ],
    picture: { type: "group", dice, highestFace, positions: answer.positions, target },
  };
}

function workedPartner({ have, target, highestFace }: MissingPartner): Help {
  return {
    lines: [say("worked.emptyBoxes", { count: target - have }), equation(have, target - have)],
    picture: { type: "partnerFrame", have, target, highestFace, solved: true },
  };
}

function workedCategory({ dice, highestFace, pattern, added, score }: ScoreCategory): Help {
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

function workedNumber(question: NumberQuestion): Help {
  switch (question.kind) {
    case "addLeft": {
      const [a = 0, b = 0] = question.addends;
      return hasSumSoFar(question) ? addTwo(a, b) : addDice(question.addends, question.highestFace);
    }
    case "missingPartner":
      return workedPartner(question);
    case "scoreCategory":
      return workedCategory(question);
    case "addToTotal":
      return addTwo(question.total, question.turnScore);
  }
}

export function worked(question: Question): Help {
  if (question.kind === "findGroup") return workedGroup(question);
  const { lines, picture } = workedNumber(question);
  return { lines: [...lines, say("worked.enter", { answer: rightNumber(question) })], picture };
}
