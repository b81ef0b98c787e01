import { dayOf } from "@/lib/calendar/days";
import { NO_PARTS, type PartCounts } from "@/lib/reports/accuracy";
import type { Period } from "@/lib/reports/periods";
import { SKILLS, type Skill } from "@/lib/tutor/skills";
import type { Actor } from "../accounts/actor";
import { today } from "../classes/days";
import { db } from "../platform/db";
import { totalsIn } from "../reports/conditions";
import { sumsByStudent } from "../reports/daily-sums";
import type { SkillLevels } from "../skills/skill-levels";
import { chosenStudents, type PrintedStudent } from "./chosen-students";
import { weakSkills } from "./problems";

export interface ParentReport {
  student: PrintedStudent;
  parts: PartCounts;
  daysPlayed: number;
  /** The dates asked for, or else the child's first and last day of play, or else from joining until today. */
  period: Period;
  /** Those whose levels are listed, the most basic first. */
  skills: Skill[];
  /** What to practice at home. */
  homeSkills: Skill[];
}

const HOME_SKILLS = 2;
/** More would not fit the page. */
const MOST_SKILLS = 10;

/** Of the skills that the child has met: weak ones, then the hardest secure ones, then those just started. */
export function skillsToList(levels: SkillLevels): Skill[] {
  const met = SKILLS.filter((skill) => levels[skill].asked > 0);
  const secure = met.filter((skill) => levels[skill].level === "secure");
  const kept = [...new Set([...weakSkills(levels), ...secure.toReversed(), ...met.toReversed()])].slice(
    0,
    MOST_SKILLS,
  );
  return met.filter((skill) => kept.includes(skill));
}

/** Fills in an end that was not asked for, never so that the period runs backwards. */
function completed({ from, to }: Partial<Period>, otherwise: Period): Period {
  return {
    from: from ?? (to && to < otherwise.from ? to : otherwise.from),
    to: to ?? (from && from > otherwise.to ? from : otherwise.to),
  };
}

/** The same figures as each student's page with the same dates. No ids stands for the whole class. */
export async function parentReports(
  actor: Actor,
  classId: string,
  ids: string[],
  dates: Partial<Period>,
): Promise<ParentReport[]> {
  const { chosen, scope: whole } = await chosenStudents(actor, classId, ids);
  const scope = { ...whole, filter: dates };
  const sums = await sumsByStudent(scope);
  const played = await db().$queryRaw<(Period & { id: string; days: number })[]>`
    SELECT "studentId"::text AS id, count(DISTINCT day)::int AS days,
      to_char(min(day), 'YYYY-MM-DD') AS "from", to_char(max(day), 'YYYY-MM-DD') AS "to"
    FROM "DailyTotal" total WHERE ${totalsIn(scope)} GROUP BY "studentId"`;
  return chosen.map((student) => {
    const own = played.find(({ id }) => id === student.id);
    const joinedOn = dayOf(student.createdAt, scope.timeZone);
    return {
      student,
      parts: sums.get(student.id)?.parts ?? NO_PARTS,
      daysPlayed: own?.days ?? 0,
      period: completed(dates, own ?? { from: joinedOn, to: today(scope.timeZone) }),
      skills: skillsToList(student.levels),
      homeSkills: weakSkills(student.levels).slice(0, HOME_SKILLS),
    };
  });
}
