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

export function summaryOf(assignment: Assignment, today: Day): AssignmentSummary {
  const startsOn = assignment.startsOn && fromDateColumn(assignment.startsOn);
  const dueOn = assignment.dueOn && fromDateColumn(assignment.dueOn);
  const ranOut = assignment.questionsPerDay !== null && dueOn !== null && dueOn < today;
  const status =
    assignment.closedAt || ranOut ? "closed" : startsOn && startsOn > today ? "upcoming" : "open";
  return { ...assignment, rules: assignment.rules as Rules, startsOn, dueOn, status };
}
