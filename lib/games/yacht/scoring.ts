import { facesAt, sum, type Pattern } from "@/lib/tutor/question";

export const NUMBER_CATEGORIES = ["ones", "twos", "threes", "fours", "fives", "sixes"] as const;
export const CATEGORIES = [
  ...NUMBER_CATEGORIES,
  "fullHouse",
  "fourOfAKind",
  "littleStraight",
  "bigStraight",
  "choice",
  "yacht",
] as const;
export type Category = (typeof CATEGORIES)[number];

export interface ScoringRules {
  fourOfAKind?: "allDice" | "fourDice";
}

export interface Scoring {
  pattern: Pattern;
  /** The dice that add up to the score; empty when a rule gives it. */
  added: number[];
  score: number;
}

export function patternOf(category: Category, { fourOfAKind = "allDice" }: ScoringRules = {}): Pattern {
  switch (category) {
    case "fullHouse":
      return { type: "fullHouse" };
    case "fourOfAKind":
      return { type: "fourAlike", adds: fourOfAKind };
    case "littleStraight":
      return { type: "straight", from: 1, points: 30 };
    case "bigStraight":
      return { type: "straight", from: 2, points: 30 };
    case "choice":
      return { type: "anyDice" };
    case "yacht":
      return { type: "allAlike", points: 50 };
    default:
      return { type: "face", face: NUMBER_CATEGORIES.indexOf(category) + 1 };
  }
}

function positionsOf(dice: readonly number[], face: number): number[] {
  return dice.flatMap((shown, position) => (shown === face ? position : []));
}

/** The positions of each face that is there, commonest first and then highest first. */
export function setsOf(dice: readonly number[]): number[][] {
  return [...new Set(dice)]
    .sort((a, b) => b - a)
    .map((face) => positionsOf(dice, face))
    .sort((a, b) => b.length - a.length);
}

export function scoringOf(category: Category, dice: readonly number[], rules: ScoringRules = {}): Scoring {
  const pattern = patternOf(category, rules);
  const [most = [], second = []] = setsOf(dice);
  const all = [...dice.keys()];
  const adding = (added: number[]): Scoring => ({ pattern, added, score: sum(facesAt(dice, added)) });
  const byRule = (points: number): Scoring => ({ pattern, added: [], score: points });

  switch (pattern.type) {
    case "face":
      return adding(positionsOf(dice, pattern.face));
    case "fullHouse":
      return adding(most.length === 3 && second.length === 2 ? all : []);
    case "fourAlike":
      if (most.length < 4) return byRule(0);
      return adding(pattern.adds === "allDice" ? all : most.slice(0, 4));
    case "straight":
      return byRule(all.every((offset) => dice.includes(pattern.from + offset)) ? pattern.points : 0);
    case "anyDice":
      return adding(all);
    case "allAlike":
      return byRule(most.length === dice.length ? pattern.points : 0);
  }
}

export function score(category: Category, dice: readonly number[], rules: ScoringRules = {}): number {
  return scoringOf(category, dice, rules).score;
}
