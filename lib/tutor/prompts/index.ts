import { mistakesFound } from "../diagnose";
import type { Mistake } from "../mistakes";
import type { Answer, NumberSentence, Part } from "../question";
import type { Skill } from "../skills";
import { addLeft } from "./add-left";
import { addToTotal } from "./add-to-total";
import { findGroup } from "./find-group";
import { gap } from "./gap";
import { missingPartner } from "./missing-partner";
import type { NumberModule, PromptModule } from "./module";
import { scoreCategory } from "./score-category";
import { takeAway } from "./take-away";
import { times } from "./times";

/** Every kind of prompt, in the order that reports list them. The keys are stored. */
const PROMPTS = { findGroup, addLeft, missingPartner, scoreCategory, addToTotal, takeAway, gap, times };

export type PromptKind = keyof typeof PROMPTS;
export const PROMPT_KINDS = Object.keys(PROMPTS) as PromptKind[];

/** What a prompt asks, with its answer key. It never goes to a child's browser. */
export type Question<Kind extends PromptKind = PromptKind> = Parameters<(typeof PROMPTS)[Kind]["asked"]>[0];
/** What a prompt asks, without its key. Positions index the board's dice. */
export type Asked<Kind extends PromptKind = PromptKind> = ReturnType<(typeof PROMPTS)[Kind]["asked"]>;

type NumberKind = {
  [Kind in PromptKind]: (typeof PROMPTS)[Kind] extends { input: "number" } ? Kind : never;
}[PromptKind];
export type NumberQuestion = Question<NumberKind>;

export function promptOf({ kind }: { kind: PromptKind }): PromptModule<Question, Asked> {
  return PROMPTS[kind];
}

function numberPromptOf({ kind }: NumberQuestion): NumberModule<NumberQuestion, Asked> {
  return PROMPTS[kind];
}

export function asksNumber(question: Question): question is NumberQuestion {
  return promptOf(question).input === "number";
}

export const rightNumber = (question: NumberQuestion): number =>
  numberPromptOf(question).rightNumber(question);
export const sentenceOf = (question: NumberQuestion): NumberSentence =>
  numberPromptOf(question).sentence(question);
export const rightAnswer = (question: Question): Answer => promptOf(question).rightAnswer(question);
export const isRight = (question: Question, answer: Answer): boolean =>
  promptOf(question).isRight(question, answer);
export const partOf = (question: Question): Part => promptOf(question).part(question);
export const skillOf = (question: Question): Skill | null => promptOf(question).skill(question);
export const factOf = (question: Question): number | null => promptOf(question).fact(question);

/** Every explanation that fits a wrong answer, most specific first. A right answer has none. */
export function diagnose(question: Question, answer: Answer): Mistake[] {
  return isRight(question, answer) ? [] : mistakesFound(promptOf(question).findings(question, answer));
}
