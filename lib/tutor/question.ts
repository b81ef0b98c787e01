export const PROMPT_KINDS = [
  "findGroup",
  "addLeft",
  "missingPartner",
  "scoreCategory",
  "addToTotal",
] as const;
export type PromptKind = (typeof PROMPT_KINDS)[number];

export const PARTS = ["adding", "finding", "rules"] as const;
export type Part = (typeof PARTS)[number];

export const GROUP_SIZES = ["any", "pairs"] as const;
export type GroupSize = (typeof GROUP_SIZES)[number];

interface AboutDice {
  /** The faces in view. Positions elsewhere in a question index this list. */
  dice: number[];
  highestFace: number;
}

export interface FindGroup extends AboutDice {
  kind: "findGroup";
  target: number;
  groupSize: GroupSize;
  /** Every group, as positions. */
  groups: number[][];
}

export interface AddLeft extends AboutDice {
  kind: "addLeft";
  /** The dice's faces; in a step, two numbers of which the first may be the sum so far. */
  addends: number[];
  /** Set when the dice are added two numbers at a time. `summed` are the dice already in the first addend. */
  step: { summed: number[]; adding: number[] } | null;
}

export interface MissingPartner extends AboutDice {
  kind: "missingPartner";
  position: number;
  have: number;
  target: number;
}

/** What a category looks for, in terms that need no knowledge of the game. */
export type Pattern =
  | { type: "face"; face: number }
  | { type: "fullHouse" }
  | { type: "fourAlike"; adds: "allDice" | "fourDice" }
  | { type: "straight"; from: number; points: number }
  | { type: "anyDice" }
  | { type: "allAlike"; points: number };

export interface ScoreCategory extends AboutDice {
  kind: "scoreCategory";
  category: string;
  pattern: Pattern;
  /** The dice that add up to the score. Empty when a rule gives it: 0, or a pattern's fixed points. */
  added: number[];
  score: number;
}

export interface AddToTotal extends AboutDice {
  kind: "addToTotal";
  total: number;
  turnScore: number;
}

/** What a prompt asks, with its answer key. It never goes to a child's browser. */
export type Question = FindGroup | AddLeft | MissingPartner | ScoreCategory | AddToTotal;
export type NumberQuestion = Exclude<Question, FindGroup>;

export type Answer =
  { type: "number"; value: number } | { type: "group"; positions: number[] } | { type: "noneLeft" };

/** 4 + 3 = 7. One term is a single die read out; no terms is a score given by a rule. */
export interface NumberSentence {
  terms: number[];
  result: number;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function facesAt(dice: readonly number[], positions: readonly number[]): number[] {
  return positions.flatMap((position) => dice[position] ?? []);
}

export function facesBeside(dice: readonly number[], positions: readonly number[]): number[] {
  return dice.filter((_, position) => !positions.includes(position));
}

export function partOf(question: Question): Part {
  if (question.kind === "findGroup") return "finding";
  return question.kind === "scoreCategory" && question.added.length === 0 ? "rules" : "adding";
}
