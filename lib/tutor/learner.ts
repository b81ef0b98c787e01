import type { Counts } from "./level";
import type { Skill } from "./skills";

/** A summary of a child's recent work, from which practice dice are chosen. */
export interface Learner {
  skills: Record<Skill, Counts>;
  /** Addition facts, as `factOf` names them, whose latest first try was wrong. */
  missedFacts: number[];
  /** First tries over all of the latest prompts, whatever their skill. */
  lately: Counts;
}

/** Missed facts and recent success are read from this many of a child's latest prompts. */
export const LATEST_PROMPTS = 60;

/** `latest` is oldest first. A fact stops counting as missed after one right first try. */
export function learnerFrom(
  skills: Learner["skills"],
  latest: readonly { fact: number | null; firstTry: boolean }[],
): Learner {
  const lastTries = new Map(latest.map(({ fact, firstTry }) => [fact, firstTry]));
  return {
    skills,
    missedFacts: [...lastTries].flatMap(([fact, firstTry]) => (fact === null || firstTry ? [] : fact)),
    lately: { asked: latest.length, right: latest.filter(({ firstTry }) => firstTry).length },
  };
}
