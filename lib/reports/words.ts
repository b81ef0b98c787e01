// What teachers' pages call things.
import type { DiceKind } from "@/lib/engine/wire";
import type { Level } from "@/lib/tutor/level";
import { PART_DETAILS, type AboutDice } from "@/lib/tutor/question";
import { SKILL_DETAILS } from "@/lib/tutor/skills";

function namesIn<Key extends string>(details: Record<Key, { name: string }>): Record<Key, string> {
  const names = Object.entries<{ name: string }>(details).map(([key, { name }]) => [key, name]);
  return Object.fromEntries(names);
}

export const PART_WORDS = {
  ...PART_DETAILS,
  arithmetic: { name: "Arithmetic", about: "Adding, subtracting and multiplying" },
};
export const PART_NAMES = namesIn(PART_WORDS);
export const SKILL_NAMES = namesIn(SKILL_DETAILS);

/** Why a prompt that is left out of accuracy is left out. */
export function whyNotCounted({ placement }: AboutDice): string {
  return placement ? "placement on the path" : "a worked answer gave it away";
}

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

/** Shown when no named mistake explains a child's wrong answers. */
export const UNEXPLAINED_WORDS = {
  guessing: {
    title: "May be guessing",
    advice:
      "Most answers to one kind of prompt are wrong, with no pattern. Sit in on a turn and ask “How did you get that?”, then try fewer dice.",
  },
  noPattern: {
    title: "No clear pattern",
    advice:
      "No mistake fits clearly more often than guessing would. A habit usually shows within 15 wrong answers.",
  },
};

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
