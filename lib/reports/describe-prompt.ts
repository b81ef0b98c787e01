import { rightAnswer, sentenceOf } from "@/lib/tutor/grade";
import { facesAt, sum, type Answer, type Question } from "@/lib/tutor/question";

/** "fourOfAKind" reads "Four of a kind". */
export function categoryName(category: string): string {
  const words = category.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** What was asked, to stand beside the dice. */
export function questionText(question: Question): string {
  switch (question.kind) {
    case "findGroup":
      return `Find ${question.groupSize === "pairs" ? "two dice" : "dice"} that make ${question.target}`;
    case "addLeft":
      return question.addends.length === 1 ? "Read the die" : `Add ${question.addends.join(" + ")}`;
    case "missingPartner":
      return `${question.have} and how many more make ${question.target}?`;
    case "scoreCategory":
      return `Score ${categoryName(question.category)}`;
    case "addToTotal":
      return `Add to the total: ${question.total} + ${question.turnScore}`;
  }
}

export function answerText(question: Question, answer: Answer): string {
  if (answer.type === "number") return String(answer.value);
  if (answer.type === "noneLeft") return "none left";
  const faces = facesAt(question.dice, answer.positions);
  return faces.length === 1 ? `${faces[0]} alone` : `${faces.join(" + ")} (makes ${sum(faces)})`;
}

export function rightAnswerText(question: Question): string {
  const answer = rightAnswer(question);
  if (answer.type === "group") return facesAt(question.dice, answer.positions).join(" + ");
  if (question.kind !== "scoreCategory" || question.added.length < 2) return answerText(question, answer);
  const { terms, result } = sentenceOf(question);
  return `${terms.join(" + ")} = ${result}`;
}
