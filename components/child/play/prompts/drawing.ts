import type { ReactNode } from "react";
import type { PromptControls } from "@/lib/client/table-state";
import type { Asked, PromptKind, Question } from "@/lib/tutor/prompts";
import type { Example } from "../coach/example";

type Translate = (key: string, values?: Record<string, string | number>) => string;

/** What joins a sentence's terms: the sign, and the key under `play` of the word that is spoken. */
export interface Operation {
  sign: string;
  word: string;
}

export const PLUS: Operation = { sign: "+", word: "plus" };
export const MINUS: Operation = { sign: "−", word: "minus" };
export const MULTIPLIED_BY: Operation = { sign: "×", word: "multipliedBy" };

interface Wording {
  /** The messages under `play`. */
  t: Translate;
  /** The name of the row that `row` gives. */
  rowName: string;
  /** Set for a child who answers another player's question. */
  playAlong?: boolean;
  /** "4 plus 3". */
  spoken(terms: number[]): string;
}

/** The pieces of a number sentence on the play page. */
interface ScreenPieces {
  die(face: number): ReactNode;
  /** A number that is no die, with a background class. */
  number(value: number, tint: string): ReactNode;
  target(value: number): ReactNode;
  emptyPlace: ReactNode;
  answerBox: ReactNode;
  rowName: string;
  /** The faces in play, and those of them that the child has tapped. */
  dice: number[];
  chosen: number[];
  /** True until the child has tapped every die that shows `countsFace`. */
  counting?: boolean;
}

/** The pieces of a problem on a worksheet. */
interface PaperPieces {
  /** A die, or a numeral when no die shows so many. */
  term(value: number): ReactNode;
  diceRow(faces: number[]): ReactNode;
  blank: ReactNode;
}

/** How one kind of prompt looks and sounds. The play page loads these, so they import only types from `lib/tutor/prompts`. */
export interface Drawing<
  Kind extends PromptKind,
  A = Asked<Kind>,
  Q = Question<Kind>,
> extends PromptControls {
  operation: Operation;
  /** The question, in a few words. */
  ask(asked: A, wording: Wording): string;
  /** Spoken after the question: what a child who can see the page would read from it. */
  detail?(asked: A, wording: Wording): string;
  /** The terms before the equals sign, and what comes after it. */
  sides(asked: A, pieces: ScreenPieces): [ReactNode[], ReactNode];
  /** `data-` attributes of the sentence, for tests and scripts. */
  attributes?(asked: A): Record<`data-${string}`, string | undefined>;
  /** The row of the scorecard that it is about, whose name and rule go with the question. */
  row?(asked: A): string | undefined;
  /** When it is about some dice only: their positions, and those of dice that are already counted. */
  highlight?(asked: A): { dice: number[]; counted: number[] } | null;
  /** When it begins with the child tapping the dice that show one face: that face. */
  countsFace?(asked: A): number | null;
  /** A made-up question for a child's first game. It never has this question's answer or target. */
  example?(asked: A): Example | null;

  /** On a worksheet. `t` has the messages under `printouts.worksheet`. */
  instruction(question: Q, wording: Omit<Wording, "spoken">): string;
  onPaper(question: Q, pieces: PaperPieces): ReactNode;
  /** Every right answer for the key, where there can be several. */
  everyAnswer?(question: Q): string[];
}
