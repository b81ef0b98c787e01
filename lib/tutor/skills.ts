import { sentenceOf } from "./grade";
import { sum, type Question } from "./question";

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

function addingSkill(addends: number[]): Skill {
  if (addends.length === 1) return "readDie";
  if (sum(addends) <= 10) return "addWithin10";
  return sum(addends) <= 20 ? "addWithin20" : "addBeyond20";
}

/** Null when the answer is "none left", which can be guessed. */
export function skillOf(question: Question): Skill | null {
  switch (question.kind) {
    case "findGroup": {
      if (question.groups.length === 0) return null;
      const smallest = Math.min(...question.groups.map((group) => group.length));
      if (smallest === 1) return "readDie";
      return smallest === 2 ? "makeWithTwo" : "makeWithMore";
    }
    case "addLeft":
      return addingSkill(question.addends);
    case "missingPartner":
      return "missingAddend";
    case "scoreCategory": {
      const { terms } = sentenceOf(question);
      if (terms.length === 0) return "yachtRules";
      return question.pattern.type === "face" && terms.length > 1 ? "equalGroups" : addingSkill(terms);
    }
    case "addToTotal": {
      const { terms } = sentenceOf(question);
      return terms.some((term) => term >= 10) ? "twoDigitTotals" : addingSkill(terms);
    }
  }
}

/** The addition fact up to 9 + 9 that a prompt asks, smaller number first: 34 is 3 + 4 and 4 + 3. */
export function factOf(question: Question): number | null {
  if (question.kind === "findGroup") return null;
  const { terms } = sentenceOf(question);
  if (terms.length !== 2 || Math.max(...terms) > 9) return null;
  return Math.min(...terms) * 10 + Math.max(...terms);
}
