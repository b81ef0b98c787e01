import {
  facesAt,
  sum,
  type Answer,
  type NumberQuestion,
  type NumberSentence,
  type Question,
} from "./question";

export function sentenceOf(question: NumberQuestion): NumberSentence {
  switch (question.kind) {
    case "addLeft":
      return { terms: question.addends, result: sum(question.addends) };
    case "missingPartner":
      return { terms: [question.have, question.target - question.have], result: question.target };
    case "scoreCategory":
      return { terms: facesAt(question.dice, question.added), result: question.score };
    case "addToTotal":
      return { terms: [question.total, question.turnScore], result: question.total + question.turnScore };
  }
}

export function rightNumber(question: NumberQuestion): number {
  return question.kind === "missingPartner" ? question.target - question.have : sentenceOf(question).result;
}

/** One right answer; where there are several groups, one of the smallest. */
export function rightAnswer(question: Question): Answer {
  if (question.kind !== "findGroup") return { type: "number", value: rightNumber(question) };
  const [smallest] = [...question.groups].sort((a, b) => a.length - b.length);
  return smallest ? { type: "group", positions: smallest } : { type: "noneLeft" };
}

/** False for what is no attempt at all: the wrong sort of answer, no dice, or dice that are not there. */
export function isAttempt(question: Question, answer: Answer): boolean {
  if (question.kind !== "findGroup") return answer.type === "number";
  if (answer.type !== "group") return answer.type === "noneLeft";
  const { positions } = answer;
  return positions.length > 0 && facesAt(question.dice, [...new Set(positions)]).length === positions.length;
}

export function isRight(question: Question, answer: Answer): boolean {
  if (question.kind !== "findGroup")
    return answer.type === "number" && answer.value === rightNumber(question);
  if (answer.type !== "group") return answer.type === "noneLeft" && question.groups.length === 0;
  return question.groups.some(
    (group) =>
      group.length === answer.positions.length &&
      group.every((position) => answer.positions.includes(position)),
  );
}

/** The sentence that a right answer makes. "None left" makes none. */
export function confirmedSentence(question: Question, answer: Answer): NumberSentence | null {
  if (question.kind !== "findGroup") return sentenceOf(question);
  if (answer.type !== "group") return null;
  return { terms: facesAt(question.dice, answer.positions), result: question.target };
}
