import { NO_PROMPTS, percent, type Count } from "@/lib/reports/accuracy";
import { assignmentProgress } from "../assignments/assignment-progress";
import type { Progress } from "../assignments/progress";
import { db } from "../platform/db";
import { SUM_ASKED, SUM_RIGHT } from "../play/total-sums";
import { assignmentHeadings } from "./headings";

export const MARKS = ["accuracy", "completion"] as const;
export type Mark = (typeof MARKS)[number];

export interface Result extends Record<Mark, number | null> {
  count: Count;
  late: boolean;
  notDue: boolean;
}

export interface Marks {
  /** Oldest first. */
  assignments: { id: string; heading: string }[];
  /** One for each of `assignments`. */
  resultsOf: (studentId: string) => Promise<Result[]>;
}

/** Null for a child who was not given the assignment, not yet asked for any day of it, or yet to begin games that are not due. */
function completionOf(progress: Progress | undefined): number | null {
  if (!progress || progress.neverOffered || (progress.notDue && progress.done === 0)) return null;
  const { days, done, goal } = progress;
  return percent(
    days ? { right: days.met, asked: days.asked } : { right: Math.min(done, goal), asked: goal },
  );
}

/** A gradebook takes a mark as final, so games that are not due get none for completion until they are finished. */
export function gradebookMark(result: Result, mark: Mark): number | null {
  return mark === "completion" && result.notDue ? null : result[mark];
}

/** Of the assignments that have started, or only of one. The caller has checked access. */
export async function loadMarks(classId: string, assignmentId?: string): Promise<Marks> {
  const headings = await assignmentHeadings(classId);
  const assignments = (await assignmentProgress(classId))
    .map((assignment) => ({ ...assignment, heading: headings.get(assignment.id) ?? assignment.title }))
    .filter(({ id, status }) => (assignmentId ? id === assignmentId : status !== "upcoming"));

  const resultsOf = async (studentId: string): Promise<Result[]> => {
    const counts = await db().$queryRaw<(Count & { id: string })[]>`
      SELECT "assignmentId"::text AS id, ${SUM_RIGHT}::int AS right,
        ${SUM_ASKED}::int AS asked
      FROM "DailyTotal" WHERE "studentId" = ${studentId}::uuid GROUP BY "assignmentId"`;
    return assignments.map(({ id, students, leavers, status }) => {
      const count = counts.find((each) => each.id === id) ?? NO_PROMPTS;
      const progress =
        status === "upcoming"
          ? undefined
          : [...students, ...leavers].find((each) => each.studentId === studentId);
      return {
        count,
        accuracy: percent(count),
        completion: completionOf(progress),
        late: progress?.late ?? false,
        notDue: progress?.notDue ?? false,
      };
    });
  };
  return { assignments: assignments.map(({ id, heading }) => ({ id, heading })), resultsOf };
}
