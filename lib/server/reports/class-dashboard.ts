import { NO_PARTS, pooledParts, type PartCounts } from "@/lib/reports/accuracy";
import type { FilterChoices, ReportFilter } from "@/lib/reports/filters";
import type { Trend } from "@/lib/reports/trend";
import type { Actor } from "../accounts/actor";
import { assignmentProgress, type AssignmentProgress } from "../assignments/assignment-progress";
import { statusOn } from "../assignments/open-assignments";
import { today } from "../classes/days";
import { afterMoves } from "../play/moves-first";
import { accuracyOverTime, sumsByStudent, type StudentSums } from "./daily-sums";
import { assignmentsOf, filterChoices, type ListedAssignment } from "./filter-choices";
import { authorizeReport, type ReportedStudent } from "./scope";

const ASSIGNMENTS_SHOWN = 6;
const STATUS_ORDER = ["open", "upcoming", "closed"];

export interface ClassDashboard {
  choices: FilterChoices;
  parts: PartCounts;
  /** By name. A child who has left is among them only with work that fits the filter. */
  students: (ReportedStudent & StudentSums)[];
  trend: Trend<{ parts: PartCounts }>;
  /** The latest that fit the filter, open ones first. Dates do not narrow them. */
  assignments: AssignmentProgress[];
  /** How many fit the filter. */
  assignmentCount: number;
}

function fits({ id, game, dice, minutes }: ListedAssignment, filter: ReportFilter): boolean {
  const chosen = filter.assignment ?? "assigned";
  // The path has every game.
  const hasGame = minutes !== null || game === (filter.game ?? game);
  return [id, "assigned"].includes(chosen) && hasGame && dice === (filter.dice ?? dice);
}

/** Reads no prompts. Its queries go one after another, so that a child's move never waits behind more than one. */
export async function classDashboard(
  actor: Actor,
  classId: string,
  filter: ReportFilter,
): Promise<ClassDashboard> {
  const { students, scope } = await authorizeReport(actor, classId, filter, { withLeavers: true });
  const sums = await sumsByStudent(scope);
  const trend = await accuracyOverTime(scope);
  const all = await assignmentsOf(classId);
  const day = today(scope.timeZone);
  const rank = (assignment: ListedAssignment): number => STATUS_ORDER.indexOf(statusOn(day, assignment));
  const fitting = all.filter((assignment) => fits(assignment, filter)).sort((a, b) => rank(a) - rank(b));
  const shown = fitting.slice(0, ASSIGNMENTS_SHOWN).map(({ id }) => id);
  const progress = await afterMoves(() => assignmentProgress(classId, new Date(), shown));
  return {
    choices: filterChoices(scope, all),
    parts: pooledParts([...sums.values()].map(({ parts }) => parts)),
    students: students
      .filter(({ id }) => sums.has(id) || !scope.leavers.some((leaver) => leaver.id === id))
      .map((student) => ({
        ...student,
        ...(sums.get(student.id) ?? { parts: NO_PARTS, markedDice: [] }),
      })),
    trend,
    assignments: shown.flatMap((id) => progress.find((assignment) => assignment.id === id) ?? []),
    assignmentCount: fitting.length,
  };
}
