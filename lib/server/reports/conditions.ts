// A report's filter as SQL, once for daily totals and once for the prompts that they sum.
import { endOfDay, startOfDay } from "@/lib/calendar/days";
import { partsIn } from "@/lib/reports/accuracy";
import type { Mistake } from "@/lib/tutor/mistakes";
import { RECENT_PROMPTS } from "@/lib/tutor/level";
import { Prisma } from "../generated/client";
import { FREE_PLAY, TOTAL_COLUMNS, totalsOfSql } from "../play/daily-totals";
import type { Scope } from "./scope";

const { sql } = Prisma;

export function allOf(conditions: (Prisma.Sql | false | "" | undefined)[]): Prisma.Sql {
  return Prisma.join(
    [sql`true`, ...conditions.filter((condition) => typeof condition === "object")],
    " AND ",
  );
}

/** `column` is an assignment's id, or null for free play. */
export function assignmentIs(column: Prisma.Sql, assignment: string | undefined): Prisma.Sql | undefined {
  if (assignment === "free") return sql`${column} IS NULL`;
  if (assignment === "assigned") return sql`${column} IS NOT NULL`;
  return assignment ? sql`${column} = ${assignment}::uuid` : undefined;
}

export function withinDays(column: Prisma.Sql, { filter: { from, to }, timeZone }: Scope): Prisma.Sql {
  return allOf([
    from && sql`${column} >= ${startOfDay(from, timeZone).toISOString()}::timestamptz`,
    to && sql`${column} < ${endOfDay(to, timeZone).toISOString()}::timestamptz`,
  ]);
}

/** The scope's leavers as `leaver`, with when each left, and on which of their own days. Null if it has none. */
export function leaversIn({ leavers, studentIds }: Scope): Prisma.Sql | null {
  const own = leavers.filter(({ id }) => studentIds.includes(id));
  if (own.length === 0) return null;
  return sql`(
    SELECT gone.id, gone.at, (gone.at AT TIME ZONE "timeZone")::date AS day,
      date_trunc('day', gone.at, "timeZone") AS "dayBegan"
    FROM json_to_recordset(${JSON.stringify(own)}::json) AS gone(id uuid, at timestamptz)
    JOIN "Student" student ON student.id = gone.id JOIN "Class" class ON class.id = student."classId") leaver`;
}

/** A leaver's last day is added up from its prompts, since its total may also hold what they did after leaving. */
function totalsUntilLeaving(scope: Scope): Prisma.Sql {
  const leavers = leaversIn(scope);
  if (!leavers) return sql`"DailyTotal"`;
  return sql`(
    WITH last AS (
      SELECT prompt.* FROM ${leavers} JOIN "Prompt" prompt
      ON prompt."studentId" = leaver.id AND prompt.at >= leaver."dayBegan" AND prompt.at <= leaver.at)
    SELECT ${Prisma.raw(TOTAL_COLUMNS)} FROM "DailyTotal" whole
    WHERE NOT EXISTS (SELECT FROM ${leavers} WHERE leaver.id = whole."studentId" AND leaver.day <= whole.day)
    UNION ALL ${Prisma.raw(totalsOfSql("last"))})`;
}

/** The scope's daily totals as `total`. It ends in a `WHERE` that can be added to. */
export function fromTotals(scope: Scope): Prisma.Sql {
  const { studentIds, filter } = scope;
  const wanted = allOf([
    sql`total."studentId" = ANY(${studentIds}::uuid[])`,
    filter.from && sql`total.day >= ${filter.from}::date`,
    filter.to && sql`total.day <= ${filter.to}::date`,
    filter.game && sql`total.game = ${filter.game}`,
    filter.dice && sql`total.dice = ${filter.dice}::"DiceKind"`,
    filter.assignment &&
      assignmentIs(sql`nullif(total."assignmentId", ${FREE_PLAY}::uuid)`, filter.assignment),
  ]);
  return sql`FROM ${totalsUntilLeaving(scope)} total WHERE ${wanted}`;
}

export const ATTEMPT_OF_PROMPT = sql`
  (attempt."tableId", attempt.seat, attempt.number) = (prompt."tableId", prompt.seat, prompt.number)`;

/** Version 0.1.0 did not name these two mistakes, so its attempts are matched by their answer: an addend plus this much. */
const PAST_AN_ADDEND: Partial<Record<Mistake, number>> = { repeatedAddend: 0, numberAfterAddend: 1 };

/** The three ways in which version 0.1.0 stored the numbers of a sum. A later kind of prompt needs nothing here. */
const FIRST_RELEASE_ADDENDS = sql`CASE
  WHEN prompt.question->'addends' IS NOT NULL THEN prompt.question->'addends'
  WHEN prompt.question->'turnScore' IS NOT NULL THEN jsonb_build_array(prompt.question->'total', prompt.question->'turnScore')
  ELSE (SELECT jsonb_agg(prompt.question->'dice'->place::int) FROM jsonb_array_elements_text(prompt.question->'added') place)
  END`;

function attemptFits(mistake: Mistake): Prisma.Sql {
  const named = sql`${mistake} = ANY(attempt.mistakes)`;
  const past = PAST_AN_ADDEND[mistake];
  if (past === undefined) return named;
  return sql`${named} OR (NOT attempt.correct AND jsonb_array_length(${FIRST_RELEASE_ADDENDS}) > 1
    AND ${FIRST_RELEASE_ADDENDS} @> to_jsonb((attempt.answer->>'value')::int - ${past}::int))`;
}

/** For `"Prompt" prompt`. It leaves to the caller which students, and whether uncounted prompts are wanted. */
function promptsIn(scope: Scope): Prisma.Sql {
  const { filter } = scope;
  const leavers = leaversIn(scope);
  return allOf([
    leavers
      ? sql`NOT EXISTS (SELECT FROM ${leavers} WHERE leaver.id = prompt."studentId" AND leaver.at < prompt.at)`
      : undefined,
    withinDays(sql`prompt.at`, scope),
    filter.game && sql`prompt.game = ${filter.game}`,
    filter.dice && sql`prompt.dice = ${filter.dice}::"DiceKind"`,
    assignmentIs(sql`prompt."assignmentId"`, filter.assignment),
    filter.part && sql`prompt.part::text = ANY(${[...partsIn(filter.part)]}::text[])`,
    filter.kind && sql`prompt.kind = ${filter.kind}`,
    filter.skill && sql`prompt.skill = ${filter.skill}`,
    filter.fact !== undefined && sql`prompt.fact = ${filter.fact}::int`,
    filter.mistake &&
      sql`NOT prompt."firstTry" AND (
        SELECT bool_or(${attemptFits(filter.mistake)}) FROM "Attempt" attempt WHERE ${ATTEMPT_OF_PROMPT})`,
  ]);
}

/** The scope's prompts as `prompt`, read through each child's own index. It ends in a `WHERE` that can be added to. */
export function fromPrompts(scope: Scope): Prisma.Sql {
  const { studentIds, filter } = scope;
  // Only with a plain `=` does the index also give the order in time.
  const students = studentIds.length === 1 ? sql`${studentIds[0]}::uuid` : sql`ANY(${studentIds}::uuid[])`;
  const source =
    filter.only === "level" && filter.skill
      ? sql`unnest(${studentIds}::uuid[]) AS student(id), LATERAL (
          SELECT * FROM "Prompt" WHERE "studentId" = student.id AND skill = ${filter.skill} AND counted
          ORDER BY at DESC LIMIT ${RECENT_PROMPTS}) prompt WHERE`
      : sql`"Prompt" prompt WHERE prompt."studentId" = ${students} AND`;
  return sql`FROM ${source} ${promptsIn(scope)}`;
}
