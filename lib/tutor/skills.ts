import { sum } from "./question";

/** One piece of a skill's example. A plain string is a sign, and `answer` is a box with a question mark. */
type Piece =
  string | { die: number } | { number: number } | { target: number } | { answer: null } | { emptyDie: true };

interface SkillDetails {
  /** What teachers read. What children and families read is in `messages`. */
  name: string;
  /** Stands for the name, for a child who cannot read. */
  example: Piece[];
  /** It comes up only once or twice a game, so practice of it needs more games. */
  seldomAsked?: true;
}

const dice = (...faces: number[]): Piece[] => faces.map((die) => ({ die }));
const added = (pieces: Piece[]): Piece[] => pieces.flatMap((piece) => ["+", piece]).slice(1);
const written = (a: number, sign: string, b: number): Piece[] => [{ number: a }, sign, { number: b }];
const ANY: Piece = { emptyDie: true };
const MAKE_7: Piece[] = ["=", { target: 7 }];

/** Roughly in the order that children learn them. The keys are stored. */
const DETAILS = {
  readDie: { name: "Reading one die", example: [{ die: 4 }, "=", { number: 4 }] },
  addWithin10: { name: "Adding within 10", example: added(dice(3, 2)) },
  makeWithTwo: { name: "Making the target with two dice", example: [ANY, "+", ANY, ...MAKE_7] },
  missingAddend: { name: "Missing addends", example: [{ die: 4 }, "+", { answer: null }, ...MAKE_7] },
  subtractWithin10: { name: "Subtracting within 10", example: written(7, "−", 3) },
  addWithin20: { name: "Adding within 20", example: added(dice(6, 5, 3)) },
  makeWithMore: {
    name: "Making the target with more dice",
    example: [ANY, "+", ANY, "+", ANY, ...MAKE_7],
    seldomAsked: true,
  },
  subtractWithin20: { name: "Subtracting within 20", example: written(13, "−", 8) },
  addBeyond20: { name: "Adding beyond 20", example: added(dice(6, 6, 5, 5)), seldomAsked: true },
  equalGroups: { name: "Equal groups", example: added(dice(4, 4, 4)) },
  twoDigitTotals: { name: "Two-digit totals", example: written(47, "+", 25) },
  subtractBeyond20: { name: "Gaps beyond 20", example: written(32, "−", 18), seldomAsked: true },
  multiplyBy2And5: { name: "Multiplying by 0, 1, 2 and 5", example: written(2, "×", 5) },
  multiplyTo9: { name: "Multiplying up to 9 × 9", example: written(7, "×", 8) },
  yachtRules: { name: "Yacht’s rules", example: dice(1, 2, 3, 4, 5) },
} satisfies Record<string, SkillDetails>;

export type Skill = keyof typeof DETAILS;
export const SKILLS = Object.keys(DETAILS) as Skill[];
export const SKILL_DETAILS: Record<Skill, SkillDetails> = DETAILS;

export function addingSkill(addends: number[]): Skill {
  if (addends.length === 1) return "readDie";
  if (sum(addends) <= 10) return "addWithin10";
  return sum(addends) <= 20 ? "addWithin20" : "addBeyond20";
}

export function subtractingSkill(whole: number): Skill {
  if (whole <= 10) return "subtractWithin10";
  return whole <= 20 ? "subtractWithin20" : "subtractBeyond20";
}

export function multiplyingSkill(a: number, b: number): Skill {
  return [0, 1, 2, 5].some((easy) => a === easy || b === easy) ? "multiplyBy2And5" : "multiplyTo9";
}
