// What every kind of prompt is built from. The kinds themselves are in `prompts/`.

/** Accuracy is counted separately for each part, with what a teacher reads of it. The keys are stored. */
export const PART_DETAILS = {
  adding: { name: "Adding", about: "Sums, missing partners, reading one die" },
  finding: { name: "Finding", about: "Spotting groups in Sevens" },
  rules: { name: "Rules", about: "Scores of 0, 30 or 50 in Yacht" },
  subtracting: { name: "Subtracting", about: "Taking away, and gaps between totals" },
  multiplying: { name: "Multiplying", about: "Times" },
};
export type Part = keyof typeof PART_DETAILS;
export const PARTS = Object.keys(PART_DETAILS) as Part[];

export const GROUP_SIZES = ["any", "pairs"] as const;
export type GroupSize = (typeof GROUP_SIZES)[number];

export interface AboutDice {
  /** The faces in view. Positions elsewhere in a question index this list. */
  dice: number[];
  highestFace: number;
  /** Shown as numerals alone, with no pips to count. */
  numerals?: true;
  /** Asked to find the child's stage on the path, so it is not counted in accuracy. */
  placement?: true;
}

/** What a category looks for, in terms that need no knowledge of the game. */
export type Pattern =
  | { type: "face"; face: number }
  | { type: "fullHouse" }
  | { type: "fourAlike"; adds: "allDice" | "fourDice" }
  | { type: "straight"; from: number; points: number }
  | { type: "anyDice" }
  | { type: "allAlike"; points: number };

export type Answer =
  { type: "number"; value: number } | { type: "group"; positions: number[] } | { type: "noneLeft" };

/** 4 + 3 = 7. One term is a single die read out; no terms is a score given by a rule. */
export interface NumberSentence {
  terms: number[];
  /** What stands between the terms. A sum has none. */
  sign?: "−" | "×";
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

/** Every way to choose one or more of the dice, as positions. */
export function choicesOf(dice: readonly number[]): number[][] {
  return [...dice.keys()]
    .reduce<number[][]>((sets, position) => [...sets, ...sets.map((set) => [...set, position])], [[]])
    .slice(1);
}

/** "fourOfAKind" reads "Four of a kind". */
export function categoryName(category: string): string {
  const words = category.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
