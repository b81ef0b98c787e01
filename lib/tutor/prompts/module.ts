import type { Findings } from "../diagnose";
import type { Mistake } from "../mistakes";
import type { LastTry } from "../hints/nudge";
import { say } from "../hints/say";
import type { Help } from "../hints/types";
import type { AboutDice, Answer, NumberSentence, Part } from "../question";
import type { Skill } from "../skills";

/** What a player knows beside the question: the dice in play, and how the game scores a row with them. */
export interface InView {
  dice: number[];
  scoreOf(row: string): number;
}

/** `Q` is a question as it is stored, with its answer key. `A` is the part of it that the child is sent. */
interface Basics<Q, A> {
  /** What teachers' pages and exports call this kind. */
  name: string;
  /** Copy field by field, so that nothing added to a question later reaches the browser by default. */
  asked(question: Q): A;
  /** The question in English, for a teacher who also sees its dice. */
  describe(question: Q): string;
  /** The right answer for a teacher, where the answer alone says too little. */
  describeAnswer?(question: Q): string;
  /** The row of the scorecard that it is about. Each row keeps its own attempts, since a child may switch rows. */
  row?(question: Q): string | undefined;

  part(question: Q): Part;
  /** Null when the answer can be guessed, and so shows no skill. */
  skill(question: Q): Skill | null;
  /** The fact that it asks, as the number that is stored, or null. */
  fact(question: Q): number | null;

  /** Hint 2: a picture of the question's own numbers. */
  model(question: Q, lastWrong: Answer | null): Help;
  /** Hint 3: the worked answer. */
  worked(question: Q): Help;
  /** False where a mistake fits this answer only because it fits every wrong one. Reports then do not count it. */
  isEvidence?(question: Q, answer: Answer, mistake: Mistake): boolean;
}

/** All that Pipsum knows of one kind of prompt, except how it is drawn. */
export interface PromptModule<Q, A> extends Basics<Q, A> {
  /** How the child answers: by typing a number, or by tapping a group of dice. */
  input: "number" | "group";
  /** False for an entry that does not count as an attempt: the wrong sort of answer, no dice, or dice that are not there. */
  isAttempt(question: Q, answer: Answer): boolean;
  isRight(question: Q, answer: Answer): boolean;
  /** One right answer, where there are several. */
  rightAnswer(question: Q): Answer;
  /** A right answer, worked out from what the child is sent. Simulated children use it. */
  solve(asked: A, inView: InView): Answer;
  /** The sentence that this right answer makes, if it makes one. */
  confirmedSentence(question: Q, answer: Answer): NumberSentence | null;
  /** The mistakes that fit a wrong answer. */
  findings(question: Q, wrong: Answer): Findings;
  /** Hint 1: where to look. `mistakes` are those that fit `lastWrong`. */
  nudge(question: Q, lastWrong: Answer | null, mistakes: Mistake[]): Help;
}

/** What a kind whose answer is one number gives to `numberPrompt`. */
interface NumberRules<Q, A> extends Basics<Q, A> {
  rightNumber(question: Q): number;
  /** Often the same function as `rightNumber`. */
  solve(asked: A, inView: InView): number;
  sentence(question: Q): NumberSentence;
  findings(question: Q, wrong: number): Findings;
  nudge(question: Q, lastTry: LastTry): Help;
}

export interface NumberModule<Q, A>
  extends PromptModule<Q, A>, Pick<NumberRules<Q, A>, "rightNumber" | "sentence"> {
  input: "number";
}

/** Adds the grading that is the same for every prompt whose answer is one number. */
export function numberPrompt<Q extends AboutDice, A>(rules: NumberRules<Q, A>): NumberModule<Q, A> {
  return {
    ...rules,
    input: "number",
    isAttempt: (_, answer) => answer.type === "number",
    isRight: (question, answer) => answer.type === "number" && answer.value === rules.rightNumber(question),
    rightAnswer: (question) => ({ type: "number", value: rules.rightNumber(question) }),
    solve: (asked, inView) => ({ type: "number", value: rules.solve(asked, inView) }),
    confirmedSentence: rules.sentence,
    findings: (question, wrong) => (wrong.type === "number" ? rules.findings(question, wrong.value) : {}),
    nudge(question, lastWrong, mistakes) {
      // Advice about tens would mislead when the right answer has none.
      const hasTens = rules.rightNumber(question) >= 10;
      return rules.nudge(question, {
        tried: lastWrong?.type === "number" ? lastWrong.value : null,
        mistakes: mistakes.filter((mistake) => hasTens || mistake !== "offByTen"),
      });
    },
    worked(question) {
      const { lines, picture } = rules.worked(question);
      return { lines: [...lines, say("worked.enter", { answer: rules.rightNumber(question) })], picture };
    },
  };
}
