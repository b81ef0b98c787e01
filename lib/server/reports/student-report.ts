import { NO_PARTS, type PartCounts } from "@/lib/reports/accuracy";
import type { FilterChoices, ReportFilter } from "@/lib/reports/filters";
import type { Period } from "@/lib/reports/periods";
import type { Trend } from "@/lib/reports/trend";
import type { Skill } from "@/lib/tutor/skills";
import type { Actor } from "../accounts/actor";
import { checkedId } from "../platform/http/ids";
import { missing } from "../platform/http/refusal";
import { accuracyOverTime, recentPeriod, sumsByStudent, type StudentSums } from "./daily-sums";
import { assignmentsOf, filterChoices } from "./filter-choices";
import { learnersOf, suggestionsFor, type ClassLearner, type Suggestion } from "./learners";
import { latestPrompts, type ListedPrompt } from "./list-prompts";
import { mistakesIn, type StudentMistake, type Unexplained } from "./mistakes";
import { timedCountsBy, type TimedCount } from "./prompt-sums";
import { narrowed, authorizeReport } from "./scope";
import { skillGrowth, type SkillGrowth } from "./skill-growth";
import { latestGames, type PlayedGame } from "./student-games";

const MISSES_SHOWN = 6;

export interface StudentReport extends StudentSums {
  /** With their levels, which no filter changes. */
  student: ClassLearner;
  suggestion: Suggestion | null;
  choices: FilterChoices;
  trend: Trend<{ parts: PartCounts }>;
  /** The dates of `kinds`, `skills` and `mistakes`: from the filter's first day, or else the latest four weeks. */
  period: Period;
  kinds: Map<string, TimedCount>;
  skills: Map<string, TimedCount>;
  mistakes: StudentMistake[];
  /** Set when there are wrong answers but no mistake to name. */
  unexplained: Unexplained | null;
  growth: SkillGrowth | null;
  misses: ListedPrompt[];
  games: PlayedGame[];
}

export async function studentReport(
  actor: Actor,
  classId: string,
  studentId: string,
  filter: ReportFilter = {},
  growthSkill?: Skill,
): Promise<StudentReport> {
  const access = await authorizeReport(actor, classId, {
    ...filter,
    student: checkedId(studentId, "student"),
  });
  const { scope } = access;
  const [student] = await learnersOf(access);
  if (!student) throw missing("student");
  const latest = await recentPeriod(scope);
  const period = { from: filter.from ?? latest.from, to: filter.to && filter.from ? filter.to : latest.to };
  const recent = narrowed(scope, period);
  const { mistakes, unexplained } = await mistakesIn(recent);
  return {
    ...((await sumsByStudent(scope)).get(studentId) ?? { parts: NO_PARTS, markedDice: [] }),
    student,
    suggestion: (await suggestionsFor(classId, [student]))[0] ?? null,
    choices: filterChoices(scope, await assignmentsOf(classId)),
    trend: await accuracyOverTime(scope),
    period,
    kinds: await timedCountsBy("kind", recent),
    skills: await timedCountsBy("skill", recent),
    mistakes,
    unexplained: unexplained[0] ?? null,
    growth: await skillGrowth(scope, [student], period.to, growthSkill),
    misses: await latestPrompts(narrowed(scope, { only: "missed" }), MISSES_SHOWN),
    games: await latestGames(scope),
  };
}
