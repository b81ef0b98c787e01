import type { DiceKind, Seating } from "@/lib/engine/wire";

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

export function amountInWords(amount: { games?: number | null; questionsPerDay?: number | null }): string {
  return typeof amount.games === "number"
    ? counted(amount.games, "game")
    : `${counted(amount.questionsPerDay ?? 0, "question")} a day`;
}

export const ROLE_WORDS = { teacher: "Co-teacher", coach: "Coach", owner: "Owner" };
