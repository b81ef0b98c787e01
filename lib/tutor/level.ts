export const LEVELS = ["notEnough", "needsHelp", "gettingThere", "secure"] as const;
export type Level = (typeof LEVELS)[number];

/** A level rests on this many of a child's latest first tries in the skill. */
export const RECENT_PROMPTS = 20;

const FEWEST_FOR_NEEDS_HELP = 5;
const FEWEST_FOR_OTHER_LEVELS = 10;
const UNLIKELY = 0.05;

export interface Counts {
  asked: number;
  right: number;
}

/** A level with the counts behind it. */
export interface Standing extends Counts {
  level: Level;
}

/** The chance that a child who is right at `rate` gets at most `right` of `asked`. */
function chanceOfAtMost(right: number, asked: number, rate: number): number {
  let exactly = (1 - rate) ** asked;
  let chance = 0;
  for (let count = 0; count <= right; count++) {
    chance += exactly;
    exactly *= ((asked - count) / (count + 1)) * (rate / (1 - rate));
  }
  return chance;
}

/** The level for `right` of the latest `asked` first tries, at most `RECENT_PROMPTS` of them. */
export function levelOfCounts(right: number, asked: number): Level {
  const tooFewForEightyPercent = chanceOfAtMost(right, asked, 0.8) < UNLIKELY;
  if (asked >= FEWEST_FOR_NEEDS_HELP && tooFewForEightyPercent) return "needsHelp";
  if (asked < FEWEST_FOR_OTHER_LEVELS) return "notEnough";
  const tooManyForSeventyPercent = 1 - chanceOfAtMost(right - 1, asked, 0.7) < UNLIKELY;
  return tooManyForSeventyPercent ? "secure" : "gettingThere";
}

/** `firstTries` are one child's in one skill, oldest first. */
export function levelOf(firstTries: readonly boolean[]): Level {
  const recent = firstTries.slice(-RECENT_PROMPTS);
  return levelOfCounts(recent.filter(Boolean).length, recent.length);
}
