import { promptOf, rightAnswer, type Question } from "@/lib/tutor/prompts";
import { facesAt, sum, type Answer } from "@/lib/tutor/question";

/** What was asked, to stand beside the dice. */
export function questionText(question: Question): string {
  return promptOf(question).describe(question);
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
  return promptOf(question).describeAnswer?.(question) ?? answerText(question, answer);
}
