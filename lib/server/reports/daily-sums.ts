// These read daily totals only, so a year costs little more than a week.
import type { DiceKind } from "@/lib/engine/wire";
import type { PartCounts } from "@/lib/reports/accuracy";
import { daysUpTo, type Period } from "@/lib/reports/periods";
import { trendOfDays, type Trend } from "@/lib/reports/trend";
import type { Part } from "@/lib/tutor/question";
import { today } from "../classes/days";
import { db } from "../platform/db";
import { Prisma } from "../generated/client";
import { afterMoves } from "../play/moves-first";
import { SUM_ASKED } from "../play/total-sums";
import { totalsIn } from "./conditions";
import type { Scope } from "./scope";

type Sums = Record<`${Part}${"Asked" | "Right"}`, number>;

const SUMS = Prisma.sql`
  sum("addingAsked")::int AS "addingAsked", sum("addingRight")::int AS "addingRight",
  sum("findingAsked")::int AS "findingAsked", sum("findingRight")::int AS "findingRight",
  sum("rulesAsked")::int AS "rulesAsked", sum("rulesRight")::int AS "rulesRight"`;

function partsOf(sums: Sums): PartCounts {
  return {
    adding: { right: sums.addingRight, asked: sums.addingAsked },
    finding: { right: sums.findingRight, asked: sums.findingAsked },
    rules: { right: sums.rulesRight, asked: sums.rulesAsked },
  };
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
    FROM "DailyTotal" total WHERE ${totalsIn(scope)} GROUP BY "studentId"`,
  );
  return new Map(
    rows.map((row) => [
      row.id,
      { parts: partsOf(row), markedDice: (["practice", "real"] as const).filter((kind) => row[kind]) },
    ]),
  );
}

export async function accuracyOverTime(scope: Scope): Promise<Trend<{ parts: PartCounts }>> {
  const rows = await afterMoves(
    () => db().$queryRaw<(Sums & { day: string })[]>`
    SELECT to_char(total.day, 'YYYY-MM-DD') AS day, ${SUMS}
    FROM "DailyTotal" total WHERE ${totalsIn(scope)}
    GROUP BY total.day HAVING ${SUM_ASKED} > 0 ORDER BY total.day`,
  );
  return trendOfDays(rows.map((row) => ({ day: row.day, parts: partsOf(row) })));
}

export const RECENT_DAYS = 28;

/** The four weeks up to the last day of play, so that the first day after a holiday does not show empty pages. */
export async function recentPeriod(scope: Scope): Promise<Period> {
  const [row] = await db().$queryRaw<{ last: string | null }[]>`
    SELECT to_char(max(day), 'YYYY-MM-DD') AS last FROM "DailyTotal" total WHERE ${totalsIn(scope)}`;
  return daysUpTo(row?.last ?? scope.filter.to ?? today(scope.timeZone), RECENT_DAYS);
}
