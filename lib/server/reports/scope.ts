import type { PromptFilter } from "@/lib/reports/filters";
import type { Actor } from "../accounts/actor";
import { requireClass, type AuthorizedClass } from "../classes/access";
import { db } from "../platform/db";
import { missing } from "../platform/http/refusal";
import { afterMoves } from "../play/moves-first";
import { studentsIn } from "../students/membership";
import { distinctNames } from "../students/names";

export interface ReportedStudent {
  id: string;
  name: string;
}

/** Whose work a query reads, and which of it. */
export interface Scope {
  studentIds: string[];
  timeZone: string;
  filter: PromptFilter;
}

export interface ReportAccess {
  class: AuthorizedClass;
  /** By name. Only `filter.student` when that is set. */
  students: ReportedStudent[];
  scope: Scope;
}

const byName = new Intl.Collator("en");

/** Checks access. Reports go by who is in the class now, so a child's history moves with the child. */
export async function authorizeReport(
  actor: Actor,
  classId: string,
  filter: PromptFilter,
): Promise<ReportAccess> {
  const found = await requireClass(actor, classId, "read");
  const students = [...distinctNames(await studentsIn(db(), classId))]
    .filter(([id]) => !filter.student || id === filter.student)
    .map(([id, name]) => ({ id, name }))
    .sort((a, b) => byName.compare(a.name, b.name));
  if (filter.student && students.length === 0) throw missing("student");
  const studentIds = students.map(({ id }) => id);
  return { class: found, students, scope: { studentIds, timeZone: found.timeZone, filter } };
}

export function narrowed(scope: Scope, filter: PromptFilter): Scope {
  return { ...scope, filter: { ...scope.filter, ...filter } };
}

const STUDENTS_A_QUERY = 3;

/** Reads a few students at a time, so that children's moves get the embedded database's one connection in between. */
export async function readFewAtATime<Row>(
  scope: Scope,
  read: (part: Scope) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let start = 0; start < scope.studentIds.length; start += STUDENTS_A_QUERY) {
    const studentIds = scope.studentIds.slice(start, start + STUDENTS_A_QUERY);
    rows.push(...(await afterMoves(() => read({ ...scope, studentIds }))));
  }
  return rows;
}
