import type { PromptFilter, ReportFilter } from "./filters";

type Query = Record<string, string | number | undefined>;

export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === "" ? [] : [[name, String(value)]],
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}

export function classAddress(classId: string, tab?: string): string {
  return `/teach/classes/${classId}${tab ? `/${tab}` : ""}`;
}

export function studentAddress(classId: string, studentId: string, filter: ReportFilter = {}): string {
  return withQuery(classAddress(classId, `students/${studentId}`), filter);
}

export function promptsAddress(classId: string, filter: PromptFilter): string {
  return withQuery(classAddress(classId, "prompts"), filter);
}

/** With `at`, the replay opens on that prompt. */
export function replayAddress(
  classId: string,
  tableId: string,
  at?: { seat: number; number: number },
): string {
  return withQuery(classAddress(classId, `games/${tableId}`), { seat: at?.seat, prompt: at?.number });
}

/** Of the filter, a parent's report takes only the dates. */
export function parentReportAddress(classId: string, student: string, { from, to }: PromptFilter): string {
  return withQuery(classAddress(classId, "print/report"), { student, from, to });
}

/** A child's aim, results and notes. `show` is an aim's id, or a kind of checkup. */
export function growthAddress(classId: string, studentId: string, show?: string): string {
  return withQuery(classAddress(classId, `students/${studentId}/growth`), { show });
}
