// Figures that need single prompts rather than daily totals. They are slower, so callers limit them to a range of
// dates.
import { startOfDay } from "@/lib/calendar/days";
import { pooled, type Count } from "@/lib/reports/accuracy";
import { splitPeriod, type Period } from "@/lib/reports/periods";
import { db } from "../platform/db";
import { Prisma } from "../generated/client";
import { fromPrompts } from "./conditions";
import { readFewAtATime, narrowed, type Scope } from "./scope";

export interface TimedCount extends Count {
  /** Of first attempts. Null when a hint came first every time. */
  medianMs: number | null;
}

const COUNTS = Prisma.sql`count(*)::int AS asked, count(*) FILTER (WHERE prompt."firstTry")::int AS "right"`;

/** A median cannot be pooled, so a scope of several students is only ever grouped by `studentId`. */
export async function timedCountsBy(
  column: "studentId" | "kind" | "skill",
  scope: Scope,
): Promise<Map<string, TimedCount>> {
  const key = Prisma.raw(`prompt."${column}"`);
  const rows = await readFewAtATime(
    scope,
    (part) => db().$queryRaw<(TimedCount & { key: string })[]>`
      SELECT ${key}::text AS key, ${COUNTS},
        percentile_cont(0.5) WITHIN GROUP (ORDER BY prompt.milliseconds) AS "medianMs"
      ${fromPrompts(part)} AND prompt.counted AND ${key} IS NOT NULL GROUP BY ${key}`,
  );
  return new Map(rows.map(({ key, ...count }) => [key, count]));
}

async function countsBy(key: Prisma.Sql, scope: Scope): Promise<Map<number, Count>> {
  const rows = await readFewAtATime(
    scope,
    (part) => db().$queryRaw<(Count & { key: number | null })[]>`
      SELECT ${key} AS key, ${COUNTS} ${fromPrompts(part)} AND prompt.counted GROUP BY 1`,
  );
  const counts = new Map<number, Count>();
  for (const { key, ...count } of rows) {
    if (key !== null) counts.set(key, pooled([count, counts.get(key) ?? pooled([])]));
  }
  return counts;
}

export async function countPrompts(scope: Scope): Promise<Count> {
  return pooled([...(await countsBy(Prisma.sql`0`, scope)).values()]);
}

/** Only the weeks with prompts, oldest first. */
export async function countsByWeek(scope: Scope, period: Period): Promise<(Period & { count: Count })[]> {
  const weeks = splitPeriod(period, "week");
  const starts = weeks.map(({ from }) => startOfDay(from, scope.timeZone).toISOString());
  const counts = await countsBy(
    Prisma.sql`width_bucket(prompt.at, ${starts}::timestamptz[])`,
    narrowed(scope, period),
  );
  return weeks.flatMap((week, index) => {
    const count = counts.get(index + 1);
    return count ? [{ ...week, count }] : [];
  });
}
