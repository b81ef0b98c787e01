import { SKILLS } from "@/lib/tutor/skills";
import { skillLevels, type SkillLevels } from "../skills";

/** A child who multiplies well is seldom asked to read a die, so basic skills with too few answers count as secure. */
function skillsInHand(levels: SkillLevels): number {
  const hardest = SKILLS.findLastIndex((skill) => skill !== "yachtRules" && levels[skill].level === "secure");
  return SKILLS.filter(
    (skill, index) =>
      levels[skill].level === "secure" || (levels[skill].level === "notEnough" && index < hardest),
  ).length;
}

function strengthOf(levels: SkillLevels | undefined): number {
  const standings = Object.values(levels ?? {});
  const total = (count: "right" | "asked"): number => standings.reduce((sum, each) => sum + each[count], 0);
  // Always below 1, so it only orders children with the same number of secure skills. No answers gives one half.
  const accuracy = (total("right") + 1) / (total("asked") + 2);
  return (levels ? skillsInHand(levels) : 0) + accuracy;
}

/** By the number of skills a child is secure in, then by recent accuracy. Equals keep their order. */
export async function orderByLevel(studentIds: string[]): Promise<string[]> {
  const levels = await skillLevels(studentIds);
  return studentIds.toSorted((a, b) => strengthOf(levels.get(b)) - strengthOf(levels.get(a)));
}
