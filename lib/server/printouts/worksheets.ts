import { presetOf } from "@/lib/games";
import { practicePreset } from "@/lib/reports/suggestions";
import { SKILLS, type Skill } from "@/lib/tutor/skills";
import type { Actor } from "../accounts/actor";
import { chosenStudents, type PrintedStudent } from "./chosen-students";
import { problemsFor, weakSkills, type Problem } from "./problems";

export const PROBLEMS_A_SHEET = 12;
const SKILLS_A_SHEET = 2;
const FIRST_SKILLS: Skill[] = ["addWithin10", "makeWithTwo"];

export interface Worksheet {
  student: PrintedStudent;
  skills: Skill[];
  problems: Problem[];
}

export interface WorksheetChoices {
  /** In place of each child's own weak skills. */
  skill?: Skill;
  /** The same set always holds the same problems, so a lost key can be printed again. */
  set: number;
}

/** With nothing weak, the hardest skills that the child has met; with none met, the first ones. */
function skillsFor({ levels }: PrintedStudent): Skill[] {
  const met = SKILLS.filter((skill) => levels[skill].asked > 0).reverse();
  return ([weakSkills(levels), met].find((skills) => skills.length > 0) ?? FIRST_SKILLS).slice(
    0,
    SKILLS_A_SHEET,
  );
}

/** No ids stands for the whole class. Children with the same needs get the same problems, to check together. */
export async function worksheets(
  actor: Actor,
  classId: string,
  ids: string[],
  choices: WorksheetChoices,
): Promise<Worksheet[]> {
  const { chosen } = await chosenStudents(actor, classId, ids);
  const pools = new Map<string, Problem[]>();
  const problemsOf = async (student: PrintedStudent, skill: Skill, count: number): Promise<Problem[]> => {
    const preset = presetOf(practicePreset(skill, [student]));
    if (!preset) return [];
    const key = `${preset.id} ${skill}`;
    const pool = pools.get(key) ?? (await problemsFor(preset, skill, PROBLEMS_A_SHEET, choices.set));
    pools.set(key, pool);
    // A die has only so many faces to read, so a small pool goes round again.
    return Array.from({ length: count }, (_, index) => pool[index % pool.length] ?? []).flat();
  };
  const sheets: Worksheet[] = [];
  for (const student of chosen) {
    const skills = choices.skill ? [choices.skill] : skillsFor(student);
    const problems: Problem[] = [];
    for (const skill of skills)
      problems.push(...(await problemsOf(student, skill, PROBLEMS_A_SHEET / skills.length)));
    sheets.push({ student, skills, problems });
  }
  return sheets;
}
