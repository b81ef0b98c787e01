import { sum } from "./question";

/** Roughly in the order that children learn them. These names are stored with prompts. */
export const SKILLS = [
  "readDie",
  "addWithin10",
  "makeWithTwo",
  "missingAddend",
  "addWithin20",
  "makeWithMore",
  "addBeyond20",
  "equalGroups",
  "twoDigitTotals",
  "yachtRules",
] as const;
export type Skill = (typeof SKILLS)[number];

export function addingSkill(addends: number[]): Skill {
  if (addends.length === 1) return "readDie";
  if (sum(addends) <= 10) return "addWithin10";
  return sum(addends) <= 20 ? "addWithin20" : "addBeyond20";
}

/** The fact up to 9 + 9 that these terms make, smaller number first: 34 is 3 + 4 and 4 + 3. */
export function additionFact(terms: number[]): number | null {
  if (terms.length !== 2 || Math.max(...terms) > 9) return null;
  return Math.min(...terms) * 10 + Math.max(...terms);
}
