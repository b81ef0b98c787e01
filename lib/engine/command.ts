import type { Mistake } from "@/lib/tutor/mistakes";
import type { Question } from "@/lib/tutor/prompts";
import type { Answer } from "@/lib/tutor/question";
import type { TableState, Work } from "./state";
import type { GameMove } from "./stone";
import type { Outcome, RefusalReason } from "./wire";

/** A command as the log keeps it. A bot's choices are logged, so a better bot replays old games unchanged. */
export type Command = {
  seat: number;
  byBot?: true;
  /** At a shared table, the seat of the child whose device sent it. */
  from?: number;
} & (
  | (GameMove & { version: number })
  | { type: "answer"; prompt: number; step: number; answer: Answer; milliseconds?: number }
  | { type: "hint"; prompt: number; step: number }
  | { type: "handToBot" | "takeBack" }
  /** A teacher ends a table, unless `byPath`: the path ends one that the child has left behind. */
  | { type: "end"; byPath?: true }
  | LateAnswer
  | HintUnseen
);

/** An answer that arrived after its prompt had closed. It includes the question, which the table's state no longer holds. */
export interface LateAnswer {
  type: "lateAnswer";
  seat: number;
  prompt: number;
  answer: Answer;
  milliseconds?: number;
  question: Question;
  playAlong: boolean;
  counted: boolean;
  before: Work;
}

/** Undoes a hint that the page never showed, by restoring the child's work from before it. */
export interface HintUnseen {
  type: "hintUnseen";
  seat: number;
  prompt: number;
  before: Work;
  spoiledTurn: number | null;
}

export type PromptCommand = Extract<Command, { type: "answer" | "hint" }>;

/** What a child's answer or hint adds to their record. */
export interface Recorded {
  seat: number;
  number: number;
  question: Question;
  playAlong: boolean;
  /** True for the child's first attempt or hint on this prompt, which settles `firstTry` and `counted`. */
  opens: boolean;
  firstTry: boolean;
  counted: boolean;
  hintStep: number;
  /** The child's work on the prompt after this step. */
  work: Work;
  attempt: { try: number; answer: Answer; correct: boolean; hintStep: number; mistakes: Mistake[] } | null;
}

export interface Stepped {
  ok: true;
  state: TableState;
  outcome: Outcome;
  rolled: number[];
  recorded: Recorded | null;
}

export type StepResult = Stepped | { ok: false; reason: RefusalReason };

export function isLate({ type }: Command): boolean {
  return type === "lateAnswer" || type === "hintUnseen";
}

export function refuse(reason: RefusalReason): StepResult {
  return { ok: false, reason };
}

export function done(state: TableState, rolled: number[] = []): Stepped {
  return { ok: true, state, outcome: { type: "done" }, rolled, recorded: null };
}
