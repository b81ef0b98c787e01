// What teachers' pages call things.
import type { DiceKind } from "@/lib/engine/wire";
import type { Level } from "@/lib/tutor/level";
import type { Part } from "@/lib/tutor/question";
import type { Skill } from "@/lib/tutor/skills";

export const PART_NAMES: Record<Part, string> = { adding: "Adding", finding: "Finding", rules: "Rules" };

export const SKILL_NAMES: Record<Skill, string> = {
  readDie: "Reading one die",
  addWithin10: "Adding within 10",
  makeWithTwo: "Making the target with two dice",
  missingAddend: "Missing addends",
  addWithin20: "Adding within 20",
  makeWithMore: "Making the target with more dice",
  addBeyond20: "Adding beyond 20",
  equalGroups: "Equal groups",
  twoDigitTotals: "Two-digit totals",
  yachtRules: "Yacht’s rules",
};

export const LEVEL_NAMES: Record<Level, string> = {
  notEnough: "Not enough yet",
  needsHelp: "Needs help",
  gettingThere: "Getting there",
  secure: "Secure",
};

export const DICE_NAMES: Record<DiceKind, string> = {
  fair: "Fair dice",
  practice: "Practice dice",
  real: "Real dice",
};

/** 34 is "3 + 4". */
export function factText(fact: number): string {
  return `${Math.floor(fact / 10)} + ${fact % 10}`;
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
