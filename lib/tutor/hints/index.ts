import { diagnose, promptOf, rightAnswer, type Question } from "../prompts";
import type { Answer } from "../question";
import type { Hint, HintStep } from "./types";

/** A nudge, then a picture to handle, then the worked answer. `lastWrong` is null before any attempt. */
export function hintFor(question: Question, step: HintStep, lastWrong: Answer | null): Hint {
  const prompt = promptOf(question);
  if (step === 3) return { step, ...prompt.worked(question), solution: rightAnswer(question) };
  if (step === 2) return { step, ...prompt.model(question, lastWrong), solution: null };
  const mistakes = lastWrong ? diagnose(question, lastWrong) : [];
  return { step, ...prompt.nudge(question, lastWrong, mistakes), solution: null };
}
