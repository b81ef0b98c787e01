import { PARTS } from "@/lib/tutor/question";
import type { Transaction } from "../platform/db";

/** `DailyTotal.assignmentId` of free play. */
export const FREE_PLAY = "00000000-0000-0000-0000-000000000000";

const COUNTS = PARTS.flatMap((part) => [
  { column: `"${part}Asked"`, of: `p.part = '${part}'` },
  { column: `"${part}Right"`, of: `p.part = '${part}' AND p."firstTry"` },
]);

export const TOTAL_COLUMNS = `"studentId", day, game, "assignmentId", dice, ${COUNTS.map(({ column }) => column).join(", ")}`;

/** The `TOTAL_COLUMNS` that the rows of `prompts` add up to. Moves, rebuilds and reports share it, so they cannot disagree. */
export function totalsOfSql(prompts: string, sign: "+" | "-" = "+"): string {
  return `
    SELECT p."studentId", (p.at AT TIME ZONE class."timeZone")::date, p.game, coalesce(p."assignmentId", '${FREE_PLAY}'), p.dice,
      ${COUNTS.map(({ of }) => `${sign}count(*) FILTER (WHERE ${of})`).join(", ")}
    FROM ${prompts} p
    JOIN "Student" student ON student.id = p."studentId"
    JOIN "Class" class ON class.id = student."classId"
    WHERE p.counted
    GROUP BY 1, 2, 3, 4, 5`;
}

/** Adds the rows of `prompts` to the totals, or takes them off. */
export function addToTotalsSql(prompts: string, sign: "+" | "-" = "+"): string {
  return `
    INSERT INTO "DailyTotal" AS total (${TOTAL_COLUMNS}) ${totalsOfSql(prompts, sign)}
    ON CONFLICT ("studentId", day, game, "assignmentId", dice) DO UPDATE
    SET ${COUNTS.map(({ column }) => `${column} = total.${column} + excluded.${column}`).join(", ")}`;
}

/** Deletes totals that fell to zero when a hint was taken back, so that the day does not count as practice. */
export async function dropEmptyTotals(tx: Transaction, studentId: string): Promise<void> {
  const nothingAsked = Object.fromEntries(PARTS.map((part) => [`${part}Asked`, 0]));
  await tx.dailyTotal.deleteMany({ where: { studentId, ...nothingAsked } });
}

/** The caller holds the students' locks, which keep new answers waiting. */
export async function rebuildDailyTotals(tx: Transaction, studentIds: string[]): Promise<void> {
  await tx.dailyTotal.deleteMany({ where: { studentId: { in: studentIds } } });
  await tx.$executeRawUnsafe(
    addToTotalsSql(`(SELECT * FROM "Prompt" WHERE "studentId" = ANY($1::uuid[]))`),
    studentIds,
  );
}
