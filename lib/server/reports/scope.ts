import { chunk } from "es-toolkit";
import type { PromptFilter } from "@/lib/reports/filters";
import type { Actor } from "../accounts/actor";
import { requireClass, type AuthorizedClass } from "../classes/access";
import { db } from "../platform/db";
import { missing } from "../platform/http/refusal";
import { afterMoves } from "../play/moves-first";
import { leaversAmong, studentsEverIn, type Member } from "../students/membership";
import { reportNames } from "../students/names";

export interface ReportedStudent {
  id: string;
  name: string;
}

/** Whose work a query reads, and which of it. */
export interface Scope {
  studentIds: string[];
  /** Those of them who have left the class. Their later work is not the class's. */
  leavers: { id: string; at: Date }[];
  timeZone: string;
  filter: PromptFilter;
}

export interface ReportAccess {
  class: AuthorizedClass;
  /** By name. Only `filter.student` when that is set. */
  students: ReportedStudent[];
  members: Member[];
  scope: Scope;
}

const byName = new Intl.Collator("en");

/**
 * Checks access. A child's history comes with them into a class. Figures about the past are `withLeavers`, so that they
 * stay as they were when a child moves on.
 */
export async function authorizeReport(
  actor: Actor,
  classId: string,
  filter: PromptFilter,
  { withLeavers = false } = {},
): Promise<ReportAccess> {
  const found = await requireClass(actor, classId, "read");
  const members = (await studentsEverIn(db(), classId)).filter(({ leftAt }) => withLeavers || !leftAt);
  const students = [...reportNames(members)]
    .filter(([id]) => !filter.student || id === filter.student)
    .map(([id, name]) => ({ id, name }))
    .sort((a, b) => byName.compare(a.name, b.name));
  if (filter.student && students.length === 0) throw missing("student");
  const studentIds = students.map(({ id }) => id);
  return {
    class: found,
    students,
    members,
    scope: { studentIds, leavers: leaversAmong(members), timeZone: found.timeZone, filter },
  };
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
  for (const studentIds of chunk(scope.studentIds, STUDENTS_A_QUERY))
    rows.push(...(await afterMoves(() => read({ ...scope, studentIds }))));
  return rows;
}
