// "Tap dice that make 7." The answer is any group that does, or "none left".
import type { Findings } from "../diagnose";
import type { Mistake } from "../mistakes";
import { say } from "../hints/say";
import type { Help } from "../hints/types";
import { choicesOf, facesAt, sum, type AboutDice, type Answer, type GroupSize } from "../question";
import type { PromptModule } from "./module";

interface FindGroup extends AboutDice {
  kind: "findGroup";
  target: number;
  groupSize: GroupSize;
  /** Every group, as positions. */
  groups: number[][];
}

/** One of the smallest groups, or "none left". */
function rightAnswer({ groups }: Pick<FindGroup, "groups">): Answer {
  const [smallest] = [...groups].sort((a, b) => a.length - b.length);
  return smallest ? { type: "group", positions: smallest } : { type: "noneLeft" };
}

function findings({ dice, groups, groupSize, target }: FindGroup, answer: Answer): Findings {
  if (answer.type !== "group") {
    const smallest = Math.min(...groups.map((group) => group.length));
    return { missedSingleDie: smallest === 1, missedPair: smallest === 2, missedLongerGroup: smallest > 2 };
  }
  const faces = facesAt(dice, answer.positions);
  const rightSumUnderPairs = groupSize === "pairs" && sum(faces) === target;
  return {
    tooManyDice: rightSumUnderPairs && faces.length > 2,
    tooFewDice: rightSumUnderPairs && faces.length < 2,
    groupTooBig: sum(faces) > target,
    groupTooSmall: sum(faces) < target,
  };
}

function nudge(question: FindGroup, wrong: Answer | null, [mistake]: Mistake[]): Help {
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

function model({ dice, highestFace, target, groupSize }: FindGroup, wrong: Answer | null): Help {
  const pairsOnly = groupSize === "pairs";
  const tried = wrong?.type === "group" ? wrong.positions : [];
  const chosen = pairsOnly && tried.length > 2 ? [] : tried;
  return {
    lines: [say(pairsOnly ? "model.fillWithTwo" : "model.fillTarget", { target })],
    picture: { type: "fillTarget", dice, highestFace, target, pairsOnly, chosen },
  };
}

/** The choices of dice that come nearest to the target from below and from above, with the fewest dice. */
function nearestMisses({ dice, target, groupSize }: FindGroup): number[][] {
  const choices = choicesOf(dice)
    .map((positions) => facesAt(dice, positions))
    .filter((set) => groupSize !== "pairs" || set.length === 2)
    .sort((a, b) => Math.abs(sum(a) - target) - Math.abs(sum(b) - target) || a.length - b.length);
  const below = choices.find((set) => sum(set) < target);
  const above = choices.find((set) => sum(set) > target);
  return [below, above].filter((set) => set !== undefined);
}

function worked(question: FindGroup): Help {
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

export const findGroup: PromptModule<FindGroup, Pick<FindGroup, "kind" | "target" | "groupSize">> = {
  name: "Find a group",
  input: "group",
  asked: ({ kind, target, groupSize }) => ({ kind, target, groupSize }),
  describe: ({ groupSize, target }) =>
    `Find ${groupSize === "pairs" ? "two dice" : "dice"} that make ${target}`,
  isAttempt({ dice }, answer) {
    if (answer.type !== "group") return answer.type === "noneLeft";
    const { positions } = answer;
    return positions.length > 0 && facesAt(dice, [...new Set(positions)]).length === positions.length;
  },
  isRight({ groups }, answer) {
    if (answer.type !== "group") return answer.type === "noneLeft" && groups.length === 0;
    const { positions } = answer;
    return groups.some(
      (group) => group.length === positions.length && group.every((at) => positions.includes(at)),
    );
  },
  rightAnswer,
  solve({ target, groupSize }, { dice }) {
    const allowed = choicesOf(dice).filter(({ length }) => groupSize !== "pairs" || length === 2);
    return rightAnswer({ groups: allowed.filter((positions) => sum(facesAt(dice, positions)) === target) });
  },
  confirmedSentence: ({ dice, target }, answer) =>
    answer.type === "group" ? { terms: facesAt(dice, answer.positions), result: target } : null,
  part: () => "finding",
  skill({ groups }) {
    if (groups.length === 0) return null;
    const smallest = Math.min(...groups.map((group) => group.length));
    if (smallest === 1) return "readDie";
    return smallest === 2 ? "makeWithTwo" : "makeWithMore";
  },
  fact: () => null,
  findings,
  nudge,
  model,
  worked,
};
