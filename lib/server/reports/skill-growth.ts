import { addDays } from "@/lib/calendar/days";
import type { Count } from "@/lib/reports/accuracy";
import { periodAround, type Period } from "@/lib/reports/periods";
import type { Learner } from "@/lib/reports/suggestions";
import { SKILLS, type Skill } from "@/lib/tutor/skills";
import { countsByWeek } from "./prompt-sums";
import { narrowed, type Scope } from "./scope";

const GROWTH_WEEKS = 12;

export interface SkillGrowth {
  skill: Skill;
  /** The skills that have been asked at all, to choose from. */
  skills: Skill[];
  period: Period;
  weeks: (Period & { count: Count })[];
}

/** Twelve weeks up to `to`, of the chosen skill or else the one with most recent misses. Null before any skill is asked. */
export async function skillGrowth(
  scope: Scope,
  learners: Learner[],
  to: string,
  chosen: Skill | undefined,
): Promise<SkillGrowth | null> {
  const skills = SKILLS.filter(
    (skill) => skill === chosen || learners.some(({ levels }) => levels[skill].asked > 0),
  );
  const misses = (skill: Skill): number =>
    learners.reduce((total, { levels }) => total + levels[skill].asked - levels[skill].right, 0);
  const skill = chosen ?? skills.toSorted((a, b) => misses(b) - misses(a))[0];
  if (!skill) return null;
  const earliest = addDays(periodAround(to, "week").from, -7 * (GROWTH_WEEKS - 1));
  const { from = earliest } = scope.filter;
  const period = { from: from > earliest ? from : earliest, to };
  return { skill, skills, period, weeks: await countsByWeek(narrowed(scope, { skill }), period) };
}
