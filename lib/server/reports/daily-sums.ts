// These read daily totals only, so a year costs little more than a week.
import type { DiceKind } from "@/lib/engine/wire";
import { forEachPart, type PartCounts } from "@/lib/reports/accuracy";
import { daysUpTo, type Period } from "@/lib/reports/periods";
import { trendOfDays, type Trend } from "@/lib/reports/trend";
import { PARTS, type Part } from "@/lib/tutor/question";
import { today } from "../classes/days";
import { db } from "../platform/db";
import { Prisma } from "../generated/client";
import { afterMoves } from "../play/moves-first";
import { SUM_ASKED } from "../play/total-sums";
import { fromTotals } from "./conditions";
import type { Scope } from "./scope";

type Sums = Record<`${Part}${"Asked" | "Right"}`, number>;

const COLUMNS = PARTS.flatMap((part) => [`"${part}Asked"`, `"${part}Right"`]);
const SUMS = Prisma.raw(COLUMNS.map((column) => `sum(${column})::int AS ${column}`).join(", "));

function partsOf(sums: Sums): PartCounts {
  return forEachPart((part) => ({ right: sums[`${part}Right`], asked: sums[`${part}Asked`] }));
}

export interface StudentSums {
  parts: PartCounts;
  /** The kinds of dice, other than fair ones, that some of these prompts came from. */
  markedDice: DiceKind[];
}

/** By student id, for those who have any work in the scope. */
export async function sumsByStudent(scope: Scope): Promise<Map<string, StudentSums>> {
  const rows = await afterMoves(
    () => db().$queryRaw<(Sums & { id: string; practice: boolean; real: boolean })[]>`
    SELECT "studentId"::text AS id, ${SUMS}, bool_or(dice = 'practice') AS practice, bool_or(dice = 'real') AS "real"
    ${fromTotals(scope)} GROUP BY "studentId"`,
  );
  return new Map(
    rows.map((row) => [
      row.id,
      { parts: partsOf(row), markedDice: (["practice", "real"] as const).filter((kind) => row[kind]) },
    ]),
  );
}

/** Oldest first. */
export async function sumsByDay(scope: Scope): Promise<{ day: string; parts: PartCounts }[]> {
  const rows = await afterMoves(
    () => db().$queryRaw<(Sums & { day: string })[]>`
    SELECT to_char(total.day, 'YYYY-MM-DD') AS day, ${SUMS}
    ${fromTotals(scope)}
    GROUP BY total.day HAVING ${SUM_ASKED} > 0 ORDER BY total.day`,
  );
  return rows.map((row) => ({ day: row.day, parts: partsOf(row) }));
}

export async function accuracyOverTime(scope: Scope): Promise<Trend<{ parts: PartCounts }>> {
  return trendOfDays(await sumsByDay(scope));
}

const RECENT_DAYS = 28;

/** The four weeks up to the last day of play, so that the first day after a holiday does not show empty pages. */
export async function recentPeriod(scope: Scope): Promise<Period> {
  const [row] = await db().$queryRaw<{ last: string | null }[]>`
    SELECT to_char(max(day), 'YYYY-MM-DD') AS last ${fromTotals(scope)}`;
  return daysUpTo(row?.last ?? scope.filter.to ?? today(scope.timeZone), RECENT_DAYS);
}
