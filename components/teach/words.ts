import type { DiceKind, Seating } from "@/lib/engine/wire";
import { HIGHEST_GRADE, rangeOfGrade } from "@/lib/path/child";
import { stageOf } from "@/lib/tutor/stages";

export const SEATING_WORDS: Record<Seating, string> = {
  solo: "Alone",
  bot: "Against the computer",
  sharedDevice: "Together on one device",
  ownDevices: "Together on their own devices",
};

export const DICE_WORDS: Record<DiceKind, string> = {
  fair: "Fair dice",
  practice: "Practice dice",
  real: "Real dice",
};

export const DICE_STYLE_WORDS = { pips: "Dots", numerals: "Numerals", both: "Dots and numerals" };

export const READ_ALOUD_WORDS = { button: "When asked", always: "Always" };

export function languageName(locale: string): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(locale) ?? locale;
}

/** "1 game", "3 games". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function amountInWords(
  amount: Partial<Record<"games" | "questionsPerDay" | "minutes", number | null>>,
): string {
  if (amount.minutes) return `${amount.minutes} minutes a day`;
  return typeof amount.games === "number"
    ? counted(amount.games, "game")
    : `${counted(amount.questionsPerDay ?? 0, "question")} a day`;
}

/** By grade. */
export const GRADE_WORDS = Array.from({ length: HIGHEST_GRADE + 1 }, (_, grade) =>
  grade === 0 ? "Kindergarten" : `Grade ${grade}`,
);

/** "3 (One and two more)". */
export function stageInWords(stage: number): string {
  return `${stage} (${stageOf(stage).name})`;
}

/** "stage 3", "stages 1, 3, and 4". */
export function stagesInWords(stages: number[]): string {
  return `${stages.length === 1 ? "stage" : "stages"} ${new Intl.ListFormat("en").format(stages.map(String))}`;
}

export function rangeInWords(
  grade: number | null,
  chosen: Record<"firstStage" | "lastStage", number | null>,
): string {
  const usual = rangeOfGrade(grade);
  const last = chosen.lastStage ?? usual.lastStage;
  const first = Math.min(chosen.firstStage ?? usual.firstStage, last);
  const opening = grade === null ? "With no grade chosen, placement" : "Placement";
  return `${opening} begins at stage ${stageInWords(first)}, and the last stage is ${stageInWords(last)}.`;
}

export const ROLE_WORDS = { teacher: "Co-teacher", coach: "Coach", owner: "Owner" };
