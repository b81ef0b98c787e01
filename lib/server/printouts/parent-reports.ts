import { dayOf } from "@/lib/calendar/days";
import { NO_PARTS, type PartCounts } from "@/lib/reports/accuracy";
import type { Period } from "@/lib/reports/periods";
import { SKILLS, type Skill } from "@/lib/tutor/skills";
import { skillOfStage } from "@/lib/tutor/stages";
import type { Actor } from "../accounts/actor";
import { today } from "../classes/days";
import { sumsByStudent } from "../reports/daily-sums";
import { daysPracticed } from "../reports/practice";
import type { SkillLevels } from "../skills/skill-levels";
import { chosenStudents, type PrintedStudent } from "./chosen-students";
import { weakSkills } from "./problems";
import { startAndNow, type StartAndNow } from "./start-and-now";

export interface ParentReport {
  student: PrintedStudent;
  parts: PartCounts;
  daysPlayed: number;
  growth: StartAndNow;
  /** The dates asked for, or else the child's first and last day of play, or else from joining until today. */
  period: Period;
  /** Those whose levels are listed, the most basic first. */
  skills: Skill[];
  /** What to practice at home. */
  homeSkills: Skill[];
}

const HOME_SKILLS = 2;
/** More would not fit the page. A row about growth takes the room of two. */
const MOST_SKILLS = 10;

/** Of the skills that the child has met: weak ones, then the hardest secure ones, then those just started. */
export function skillsToList(levels: SkillLevels, most = MOST_SKILLS): Skill[] {
  const met = SKILLS.filter((skill) => levels[skill].asked > 0);
  const secure = met.filter((skill) => levels[skill].level === "secure");
  const kept = [...new Set([...weakSkills(levels), ...secure.toReversed(), ...met.toReversed()])].slice(
    0,
    most,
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
  const practiced = await daysPracticed(scope, dates);
  const growths = await startAndNow(scope);
  return chosen.map((student) => {
    const days = practiced.get(student.id) ?? [];
    const growth = growths.get(student.id)!;
    const weak = weakSkills(student.levels).slice(0, HOME_SKILLS);
    const growthRows = growth.checkups.length + Number(growth.stages !== null);
    const joinedOn = dayOf(student.createdAt, scope.timeZone);
    return {
      student,
      parts: sums.get(student.id)?.parts ?? NO_PARTS,
      daysPlayed: days.length,
      growth,
      period: completed(dates, { from: days[0] ?? joinedOn, to: days.at(-1) ?? today(scope.timeZone) }),
      skills: skillsToList(student.levels, MOST_SKILLS - (growthRows && 2 + 2 * growthRows)),
      homeSkills: weak.length === 0 && growth.stages ? [skillOfStage(growth.stages.latest.stage)] : weak,
    };
  });
}
