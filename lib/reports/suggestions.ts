import type { Standing } from "@/lib/tutor/level";
import { SKILLS, type Skill } from "@/lib/tutor/skills";

export interface Learner {
  levels: Record<Skill, Standing>;
  /** The presets of the latest finished games, newest first. Rules of the teacher's own are left out. */
  played: string[];
}

/** The presets in teaching order, each with the skills it mostly asks for. */
export const LADDER: { preset: string; skills: Skill[] }[] = [
  { preset: "make5", skills: ["makeWithTwo", "addWithin10"] },
  { preset: "firstSevens", skills: ["makeWithTwo", "addWithin10", "missingAddend"] },
  { preset: "make10", skills: ["makeWithTwo", "missingAddend", "addWithin20"] },
  { preset: "sevensWithPairs", skills: ["makeWithTwo", "addWithin10", "addWithin20"] },
  { preset: "classicSevens", skills: ["makeWithTwo", "makeWithMore", "addWithin10"] },
  { preset: "littleYacht", skills: ["equalGroups", "twoDigitTotals"] },
  { preset: "yacht", skills: ["equalGroups", "addWithin20", "yachtRules"] },
  { preset: "yachtWithTotals", skills: ["equalGroups", "twoDigitTotals"] },
];

/** Easiest first. */
export const PRACTICE_PRESETS: Record<Skill, [string, ...string[]]> = {
  readDie: ["make5"],
  addWithin10: ["make5", "firstSevens"],
  makeWithTwo: ["make5", "firstSevens", "make10", "sevensWithPairs"],
  missingAddend: ["firstSevens", "make10"],
  addWithin20: ["firstSevens", "make10"],
  makeWithMore: ["classicSevens"],
  addBeyond20: ["make10", "yacht"],
  equalGroups: ["littleYacht"],
  twoDigitTotals: ["littleYacht"],
  yachtRules: ["yacht"],
};

export const LARGEST_GROUP = 6;

/** These come up only once or twice a game, so three games might never ask them. */
const SELDOM_ASKED: Skill[] = ["makeWithMore", "addBeyond20"];

/** How many games a suggestion assigns. `skill` is null for moving up. */
export function gamesToAssign(skill: Skill | null): number {
  return skill && SELDOM_ASKED.includes(skill) ? 6 : 3;
}

/** Levels carry over from easier rules, so a child plays this many games of a preset before the next is suggested. */
const GAMES_BEFORE_MOVING_UP = 3;

const rungOf = (preset: string): number => LADDER.findIndex((rung) => rung.preset === preset);

/** The hardest rung that a child has played enough, if any. */
function settledRung({ played }: Learner): number {
  return LADDER.findLastIndex(
    ({ preset }) => played.filter((each) => each === preset).length >= GAMES_BEFORE_MOVING_UP,
  );
}

/** The most basic skill that a child needs help with, since the later ones build on it. */
export function firstNeed({ levels }: Learner): Skill | undefined {
  return SKILLS.find((skill) => levels[skill].level === "needsHelp");
}

/** The hardest preset for the skill that is beyond nobody in the group. */
export function practicePreset(skill: Skill, group: Learner[]): string {
  const reach = Math.min(...group.map(({ played }) => Math.max(-1, ...played.map(rungOf))));
  const presets = PRACTICE_PRESETS[skill];
  return presets.findLast((preset) => rungOf(preset) <= reach) ?? presets[0];
}

export interface SmallGroup<L> {
  skill: Skill;
  preset: string;
  members: L[];
}

/** Each child who needs help is in one group. A large group is split evenly, with the weakest together. */
export function smallGroups<L extends Learner>(learners: L[]): SmallGroup<L>[] {
  return SKILLS.flatMap((skill) => {
    const share = ({ levels }: L): number => levels[skill].right / levels[skill].asked;
    const all = learners.filter((each) => firstNeed(each) === skill).sort((a, b) => share(a) - share(b));
    const groups = Math.ceil(all.length / LARGEST_GROUP);
    const edge = (index: number): number => Math.floor((index * all.length) / groups);
    return Array.from({ length: groups }, (_, index) => {
      const members = all.slice(edge(index), edge(index + 1));
      return { skill, preset: practicePreset(skill, members), members };
    });
  });
}

/** The preset after a child's usual one, once they are secure in its skills and need help with none. */
export function nextPreset(learner: Learner): string | undefined {
  const rung = settledRung(learner);
  const secure = LADDER[rung]?.skills.every((skill) => learner.levels[skill].level === "secure");
  return secure && !firstNeed(learner) ? LADDER[rung + 1]?.preset : undefined;
}
