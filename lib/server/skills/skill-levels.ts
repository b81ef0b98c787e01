import { db } from "../platform/db";
import { levelOfCounts, RECENT_PROMPTS, type Standing } from "@/lib/tutor/level";
import { SKILLS, type Skill } from "@/lib/tutor/skills";

export type SkillLevels = Record<Skill, Standing>;

interface Row {
  studentId: string;
  skill: Skill;
  asked: number;
  right: number;
}

/**
 * Each student's level in every skill, by student id. It reads only each skill's latest prompts, so it does not slow
 * down as the year goes on. The caller checks access.
 */
export async function skillLevels(studentIds: string[]): Promise<Map<string, SkillLevels>> {
  const rows = await db().$queryRaw<Row[]>`
    SELECT student.id::text AS "studentId", skill.name AS skill, counts.asked, counts."right"
    FROM unnest(${studentIds}::uuid[]) AS student(id)
    CROSS JOIN unnest(${[...SKILLS]}::text[]) AS skill(name)
    CROSS JOIN LATERAL (
      SELECT count(*)::int AS asked, count(*) FILTER (WHERE "firstTry")::int AS "right"
      FROM (
        SELECT "firstTry" FROM "Prompt"
        WHERE "studentId" = student.id AND "skill" = skill.name AND "counted"
        ORDER BY "at" DESC LIMIT ${RECENT_PROMPTS}
      ) AS recent
    ) AS counts`;
  const levels = new Map<string, SkillLevels>();
  for (const { studentId, skill, asked, right } of rows) {
    const standing: Standing = { level: levelOfCounts(right, asked), asked, right };
    levels.set(studentId, { ...levels.get(studentId), [skill]: standing } as SkillLevels);
  }
  return levels;
}

export async function skillLevelsOf(studentId: string): Promise<SkillLevels> {
  const [levels] = (await skillLevels([studentId])).values();
  if (!levels) throw new Error("Every student asked for has levels.");
  return levels;
}
