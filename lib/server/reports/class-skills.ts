// A class's levels, small groups, mistakes and growth within a skill.
import type { Period } from "@/lib/reports/periods";
import { MISTAKES, type Mistake } from "@/lib/tutor/mistakes";
import { sum } from "@/lib/tutor/question";
import type { Skill } from "@/lib/tutor/skills";
import type { Actor } from "../accounts/actor";
import { recentPeriod } from "./daily-sums";
import { learnersOf, suggestionsFor, type ClassLearner, type Suggestion } from "./learners";
import { mistakesIn, type StudentMistake, type Unexplained } from "./mistakes";
import { timedCountsBy, type TimedCount } from "./prompt-sums";
import { narrowed, authorizeReport, type ReportedStudent } from "./scope";
import { skillGrowth, type SkillGrowth } from "./skill-growth";

export async function classLevels(
  actor: Actor,
  classId: string,
): Promise<{ learners: ClassLearner[]; suggestions: Suggestion[] }> {
  const learners = await learnersOf(await authorizeReport(actor, classId, {}));
  return { learners, suggestions: await suggestionsFor(classId, learners) };
}

export interface SharedMistake {
  mistake: Mistake;
  /** Most prompts first. */
  students: (ReportedStudent & StudentMistake)[];
}

export interface ClassMistakes {
  period: Period;
  /** First those that most students share. */
  mistakes: SharedMistake[];
  /** Most wrong answers first. */
  unexplained: (ReportedStudent & Unexplained)[];
}

export async function classMistakes(actor: Actor, classId: string): Promise<ClassMistakes> {
  const { students, scope } = await authorizeReport(actor, classId, {});
  const period = await recentPeriod(scope);
  const names = new Map(students.map(({ id, name }) => [id, name]));
  const named = <Row extends { studentId: string }>(row: Row): ReportedStudent & Row => ({
    ...row,
    id: row.studentId,
    name: names.get(row.studentId) ?? "",
  });
  const found = await mistakesIn(narrowed(scope, period));
  const rows = found.mistakes.map(named).sort((a, b) => b.prompts - a.prompts);
  const promptsOf = (shared: SharedMistake): number => sum(shared.students.map(({ prompts }) => prompts));
  const mistakes = MISTAKES.map((mistake) => ({
    mistake,
    students: rows.filter((row) => row.mistake === mistake),
  }))
    .filter((shared) => shared.students.length > 0)
    .sort((a, b) => b.students.length - a.students.length || promptsOf(b) - promptsOf(a));
  return { period, mistakes, unexplained: found.unexplained.map(named).sort((a, b) => b.wrong - a.wrong) };
}

export interface ClassGrowth {
  growth: SkillGrowth;
  /** The dates of the students' figures. */
  period: Period;
  students: (ReportedStudent & { count: TimedCount })[];
}

export async function classGrowth(actor: Actor, classId: string, skill?: Skill): Promise<ClassGrowth | null> {
  const access = await authorizeReport(actor, classId, {});
  const period = await recentPeriod(access.scope);
  const growth = await skillGrowth(access.scope, await learnersOf(access), period.to, skill);
  if (!growth) return null;
  const counts = await timedCountsBy("studentId", narrowed(access.scope, { ...period, skill: growth.skill }));
  const students = access.students.map((student) => ({
    ...student,
    count: counts.get(student.id) ?? { right: 0, asked: 0, medianMs: null },
  }));
  return { growth, period, students };
}
