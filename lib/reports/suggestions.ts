import { PRESETS, SCORED_PRESETS, type GamePreset } from "@/lib/games";
import type { Standing } from "@/lib/tutor/level";
import { SKILL_DETAILS, SKILLS, type Skill } from "@/lib/tutor/skills";

export interface Learner {
  levels: Record<Skill, Standing>;
  /** The presets of the latest finished games, newest first. Rules of the teacher's own are left out. */
  played: string[];
}

/** The presets that are suggested for a skill, easiest first. Every skill has one. */
export function practicePresets(skill: Skill): string[] {
  return PRESETS.filter(({ practices }) => practices.includes(skill)).map(({ id }) => id);
}

/** As many as can reach one set of dice. */
const LARGEST_GROUP = 4;

/** How many games a suggestion assigns. `skill` is null for moving up. */
export function gamesToAssign(skill: Skill | null): number {
  return skill && SKILL_DETAILS[skill].seldomAsked ? 6 : 3;
}

/** Levels carry over from easier rules, so a child plays this many games of a preset before the next is suggested. */
const GAMES_BEFORE_MOVING_UP = 3;

/** Stepping Stones has an order of its own: it is neither harder nor easier than the games with a score. */
const STONES_PRESETS = PRESETS.filter((preset) => !SCORED_PRESETS.includes(preset));

/** Moving up passes over a preset that is only there to practice one skill. */
const MAIN_PRESETS = SCORED_PRESETS.filter(({ assignedOnly }) => !assignedOnly);

/** -1 for Stepping Stones, which suits a child whatever they have played. */
const difficultyOf = (preset: string): number => SCORED_PRESETS.findIndex(({ id }) => id === preset);

/** The most basic skill that a child needs help with, since the later ones build on it. */
function firstNeed({ levels }: Learner): Skill | undefined {
  return SKILLS.find((skill) => levels[skill].level === "needsHelp");
}

/** The hardest preset for the skill that is no harder than what each child in the group has played, or else its easiest. */
export function practicePreset(skill: Skill, group: Learner[]): string {
  const limit = Math.min(...group.map(({ played }) => Math.max(-1, ...played.map(difficultyOf))));
  const presets = practicePresets(skill);
  return presets.findLast((preset) => difficultyOf(preset) <= limit) ?? presets[0]!;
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

function nextAmong(presets: GamePreset[], learner: Learner): string | undefined {
  const usual = presets.findLastIndex(
    ({ id }) => learner.played.filter((each) => each === id).length >= GAMES_BEFORE_MOVING_UP,
  );
  const secure = presets[usual]?.mainSkills.every((skill) => learner.levels[skill].level === "secure");
  return secure && !firstNeed(learner) ? presets[usual + 1]?.id : undefined;
}

/** The preset after the hardest that a child has played enough, once they are secure in its skills and need help with none. */
export function nextPreset(learner: Learner): string | undefined {
  return nextAmong(MAIN_PRESETS, learner) ?? nextAmong(STONES_PRESETS, learner);
}
