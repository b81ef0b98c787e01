// Step 2. The picture holds the question's own numbers and nothing worked out from them.
import { facesAt, sum, type AddLeft, type Answer, type Question, type ScoreCategory } from "../question";
import { say } from "./say";
import { lookFor, patternCheck } from "./shape";
import type { Help } from "./types";

/** Whether the first addend is a number that the child has worked out, rather than a die. */
export function hasSumSoFar({ step }: AddLeft): boolean {
  return step !== null && step.summed.length + step.adding.length > 2;
}

function diceModel(dice: number[], highestFace: number): Help {
  if (sum(dice) <= 10)
    return {
      lines: [say("model.countPips")],
      picture: { type: "countPips", dice, highestFace, solved: false },
    };
  return {
    lines: [say("model.tenFrames")],
    picture: { type: "tenFrames", dice: [...dice].sort((a, b) => b - a), highestFace, solved: false },
  };
}

function lineModel(addends: number[]): Help {
  const [start, hops] = [Math.max(...addends), Math.min(...addends)];
  return {
    lines: [say("model.numberLine", { start, hops })],
    picture: { type: "numberLine", start, hops, solved: false },
  };
}

function categoryModel({ dice, highestFace, pattern, added }: ScoreCategory, wrong: Answer | null): Help {
  if (pattern.type === "anyDice") return diceModel(dice, highestFace);
  if (pattern.type === "face") {
    const { face } = pattern;
    return { lines: [say("model.equalGroups", { face })], picture: { type: "equalGroups", dice, face } };
  }
  // A child who has tried a sum has seen the pattern, and needs help with the adding.
  if (added.length > 0 && wrong?.type === "number" && wrong.value > 0)
    return diceModel(facesAt(dice, added), highestFace);
  const rule =
    "points" in pattern
      ? say("model.points", { points: pattern.points })
      : say(`model.${pattern.type === "fourAlike" ? pattern.adds : "allDice"}`);
  return { lines: [lookFor(pattern), rule], picture: patternCheck(dice, pattern, null) };
}

export function model(question: Question, wrong: Answer | null): Help {
  const { dice, highestFace } = question;
  switch (question.kind) {
    case "findGroup": {
      const { target } = question;
      const pairsOnly = question.groupSize === "pairs";
      const tried = wrong?.type === "group" ? wrong.positions : [];
      return {
        lines: [say(pairsOnly ? "model.fillWithTwo" : "model.fillTarget", { target })],
        picture: {
          type: "fillTarget",
          dice,
          highestFace,
          target,
          pairsOnly,
          chosen: pairsOnly && tried.length > 2 ? [] : tried,
        },
      };
    }
    case "addLeft":
      return hasSumSoFar(question) ? lineModel(question.addends) : diceModel(question.addends, highestFace);
    case "missingPartner": {
      const { have, target } = question;
      return {
        lines: [say("model.partnerFrame", { target })],
        picture: { type: "partnerFrame", have, target, highestFace, solved: false },
      };
    }
    case "scoreCategory":
      return categoryModel(question, wrong);
    case "addToTotal": {
      const addends: [number, number] = [question.total, question.turnScore];
      if (Math.min(...addends) <= 3 || Math.max(...addends) < 10) return lineModel(addends);
      const words = Math.max(...addends) >= 100 ? "placeValueHundreds" : "placeValue";
      return { lines: [say(`model.${words}`)], picture: { type: "placeValue", addends } };
    }
  }
}
