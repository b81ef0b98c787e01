import type { Mistake } from "@/lib/tutor/diagnose";
import type { Answer, Question } from "@/lib/tutor/question";
import type { TableState } from "./state";
import type { Move, Outcome, RefusalReason } from "./wire";

/** A command as the log keeps it. A bot's choices are logged, so a better bot replays old games unchanged. */
export type Command = { seat: number; byBot?: true } & (
  | (Move & { version: number })
  | { type: "answer"; prompt: number; step: number; answer: Answer }
  | { type: "hint"; prompt: number; step: number }
  | { type: "handToBot" | "takeBack" | "end" }
);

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

export function refuse(reason: RefusalReason): StepResult {
  return { ok: false, reason };
}

export function done(state: TableState, rolled: number[] = []): Stepped {
  return { ok: true, state, outcome: { type: "done" }, rolled, recorded: null };
}
