import { rightAnswer } from "../grade";
import type { Answer, Question } from "../question";
import { model } from "./model";
import { nudge } from "./nudge";
import type { Hint, HintStep } from "./types";
import { worked } from "./worked";

/** A nudge, then a picture to handle, then the worked answer. `lastWrong` is null before any attempt. */
export function hintFor(question: Question, step: HintStep, lastWrong: Answer | null): Hint {
  if (step === 3) return { step, ...worked(question), solution: rightAnswer(question) };
  return { step, ...(step === 1 ? nudge : model)(question, lastWrong), solution: null };
}
