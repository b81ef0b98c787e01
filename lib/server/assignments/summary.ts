import type { Rules } from "@/lib/engine/game";
import { fromDateColumn, type Day } from "../classes/days";
import type { Assignment } from "../generated/client";

export interface AssignmentSummary extends Omit<Assignment, "rules" | "startsOn" | "dueOn"> {
  rules: Rules;
  startsOn: Day | null;
  dueOn: Day | null;
  /** A number of games stays open past its due date; daily questions stop there. */
  status: "upcoming" | "open" | "closed";
}

export type Timing = Pick<Assignment, "questionsPerDay" | "startsOn" | "dueOn" | "closedAt">;

export function statusOn(
  today: Day,
  { questionsPerDay, startsOn, dueOn, closedAt }: Timing,
): AssignmentSummary["status"] {
  const ranOut = questionsPerDay !== null && dueOn !== null && fromDateColumn(dueOn) < today;
  if (closedAt || ranOut) return "closed";
  return startsOn && fromDateColumn(startsOn) > today ? "upcoming" : "open";
}

export function summaryOf(assignment: Assignment, today: Day): AssignmentSummary {
  const startsOn = assignment.startsOn && fromDateColumn(assignment.startsOn);
  const dueOn = assignment.dueOn && fromDateColumn(assignment.dueOn);
  const status = statusOn(today, assignment);
  return { ...assignment, rules: assignment.rules as Rules, startsOn, dueOn, status };
}
