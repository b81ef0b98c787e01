import type { Day } from "@/lib/calendar/days";
import type { Rules } from "@/lib/engine/game";
import { fromDateColumn } from "../classes/days";
import type { Assignment, AssignmentStudent } from "../generated/client";
import { rulesOf } from "../platform/json-columns";
import { statusOn, type AssignmentStatus } from "./open-assignments";

export interface AssignmentSummary extends Omit<Assignment, "rules" | "startsOn" | "dueOn"> {
  rules: Rules;
  startsOn: Day | null;
  dueOn: Day | null;
  status: AssignmentStatus;
}

export interface AssignmentWithStudents extends AssignmentSummary {
  students: AssignmentStudent[];
}

export function summaryOf(assignment: Assignment, today: Day): AssignmentSummary {
  const startsOn = assignment.startsOn && fromDateColumn(assignment.startsOn);
  const dueOn = assignment.dueOn && fromDateColumn(assignment.dueOn);
  const status = statusOn(today, assignment);
  return { ...assignment, rules: rulesOf(assignment), startsOn, dueOn, status };
}

export function summariesOf(
  rows: (Assignment & { students: AssignmentStudent[] })[],
  today: Day,
): AssignmentWithStudents[] {
  return rows.map((row) => ({ ...summaryOf(row, today), students: row.students }));
}
