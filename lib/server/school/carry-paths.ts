import { groupBy, maxBy } from "es-toolkit";
import { assignmentColumns } from "../assignments/assignment-input";
import { pathFields } from "../assignments/path-input";
import type { Transaction } from "../platform/db";
import { liftLastStages } from "../students/move-student";

export interface MadeClass {
  id: string;
  grade: number | null;
  studentIds: string[];
}

interface EndedPath {
  studentId: string;
  minutes: number;
  leftAt: Date | null;
}

const ENDED_SQL = `
  SELECT "studentId"::text, minutes, "leftAt" FROM "Enrollment" earlier
  JOIN "Class" class ON class.id = earlier."classId" AND "archivedAt" IS NOT NULL
  JOIN "Assignment" path ON path."classId" = class.id AND minutes IS NOT NULL AND "closedAt" IS NULL AND "wholeClass"
  WHERE "studentId" = ANY($1::uuid[]) AND NOT earlier.removed`;

/** The children whom a teacher has given a last stage of their own. */
const LIMITED_SQL = `SELECT "studentId"::text FROM "PathPlace" WHERE "studentId" = ANY($1::uuid[]) AND "lastStage" IS NOT NULL`;

/** Those of the path in the class that was left last. Undefined unless most of the children had one. */
function carriedMinutes(pathsOfEach: EndedPath[][]): number | undefined {
  if (2 * pathsOfEach.filter((paths) => paths.length > 0).length <= pathsOfEach.length) return undefined;
  // An enrollment in a class that has only just been archived has no end yet.
  return maxBy(pathsOfEach.flat(), ({ leftAt }) => leftAt?.getTime() ?? Infinity)?.minutes;
}

/** Lets each of a new year's classes go on with the path, if most of its children were on it in the classes that have ended. */
export async function carryPaths(tx: Transaction, made: MadeClass[]): Promise<void> {
  if (made.length === 0) return;
  const everyone = made.flatMap(({ studentIds }) => studentIds);
  const ended = await tx.$queryRawUnsafe<EndedPath[]>(ENDED_SQL, everyone);
  const pathsOf = groupBy(ended, ({ studentId }) => studentId);
  await tx.assignment.createMany({
    data: made.flatMap(({ id, studentIds }) => {
      const minutes = carriedMinutes(studentIds.map((studentId) => pathsOf[studentId] ?? []));
      if (minutes === undefined) return [];
      return {
        ...assignmentColumns({ path: true, minutes: pathFields.minutes.parse(minutes) }),
        classId: id,
      };
    }),
  });
  const rows = await tx.$queryRawUnsafe<{ studentId: string }[]>(LIMITED_SQL, everyone);
  const limited = new Set(rows.map(({ studentId }) => studentId));
  for (const group of made) {
    const own = group.studentIds.filter((id) => limited.has(id));
    if (own.length > 0) await liftLastStages(tx, group, own);
  }
}
