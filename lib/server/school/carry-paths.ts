import { assignmentColumns } from "../assignments/assignment-input";
import { pathFields } from "../assignments/path-input";
import type { Transaction } from "../platform/db";
import { membersSql } from "../students/membership";
import { liftLastStages } from "../students/move-student";

interface Carried {
  id: string;
  /** Of the path in the class that was left last. Null unless most of the children had one. */
  minutes: number | null;
  /** The children whom a teacher has given a last stage of their own. */
  limited: string[];
}

const CARRIED_SQL = `
  SELECT made.id::text, carried.* FROM unnest($1::uuid[]) made(id), LATERAL (
    SELECT CASE WHEN 2 * count(ended.minutes) > count(*)
        THEN (array_agg(ended.minutes ORDER BY ended."leftAt" DESC) FILTER (WHERE ended.minutes IS NOT NULL))[1] END AS minutes,
      coalesce(array_agg(student.id::text) FILTER (WHERE place."lastStage" IS NOT NULL), '{}') AS limited
    FROM ${membersSql("made.id")} LEFT JOIN "PathPlace" place ON place."studentId" = student.id
    LEFT JOIN LATERAL (
      SELECT minutes, earlier."leftAt" FROM "Enrollment" earlier
      JOIN "Class" class ON class.id = earlier."classId" AND "archivedAt" IS NOT NULL
      JOIN "Assignment" path ON path."classId" = class.id AND minutes IS NOT NULL AND "closedAt" IS NULL AND "wholeClass"
      WHERE earlier."studentId" = student.id AND NOT earlier.removed ORDER BY earlier."leftAt" DESC LIMIT 1) ended ON true
  ) carried`;

/** Lets each of a new year's classes go on with the path, if most of its children were on it in the classes that have ended. */
export async function carryPaths(
  tx: Transaction,
  made: { id: string; grade: number | null }[],
): Promise<void> {
  const carried = await tx.$queryRawUnsafe<Carried[]>(
    CARRIED_SQL,
    made.map(({ id }) => id),
  );
  await tx.assignment.createMany({
    data: carried
      .filter(({ minutes }) => minutes !== null)
      .map(({ id, minutes }) => ({
        ...assignmentColumns({ path: true, minutes: pathFields.minutes.parse(minutes) }),
        classId: id,
      })),
  });
  for (const { id, limited } of carried)
    if (limited.length > 0)
      await liftLastStages(
        tx,
        made.find((each) => each.id === id)!,
        limited,
      );
}
