// Keeps `FactMemory` equal to what `remember` makes of a child's prompts.
import { remember, type Evidence, type FactMemory } from "@/lib/path/memory";
import type { Transaction } from "../platform/db";

/** A prompt that a worked answer gave away shows nothing about its fact. */
const IS_EVIDENCE = `p.fact IS NOT NULL AND (p.counted OR p.placement)`;

const WITH_DAY = `
  JOIN "Student" student ON student.id = p."studentId"
  JOIN "Class" class ON class.id = student."classId",
  LATERAL (SELECT (p.at AT TIME ZONE class."timeZone")::date AS day) local`;

/** `remember` in SQL, for the rows of `prompt`, at most one for a child and fact, so that an answer and its memory are one write. A test holds the two equal. */
export function rememberSql(prompt: string): string {
  const sinceMiss = (column: string, afterNewDay: string, afterMiss = "NULL"): string => `
    "${column}" = CASE WHEN NOT excluded."lastRight" THEN ${afterMiss}
      WHEN excluded."lastOn" > own."lastOn" THEN ${afterNewDay} ELSE own."${column}" END`;
  const slower = `CASE WHEN own."bestMs" > excluded."bestMs" THEN own."bestMs"
    WHEN own."bestMs" <= excluded."bestMs" THEN excluded."bestMs" END`;
  return `
    INSERT INTO "FactMemory" AS own
      ("studentId", fact, asked, "right", "lastOn", "lastRight", "missedOn", "rightDays", "numeralDays", "numeralsOn", "bestMs")
    SELECT p."studentId", p.fact, 1, p."firstTry"::int, day, p."firstTry", CASE WHEN NOT p."firstTry" THEN day END,
      p."firstTry"::int, 0, CASE WHEN p."firstTry" AND p.numerals THEN day END,
      CASE WHEN p."firstTry" AND p.numerals THEN p.milliseconds END
    FROM ${prompt} p ${WITH_DAY} WHERE ${IS_EVIDENCE}
    ON CONFLICT ("studentId", fact) DO UPDATE SET asked = own.asked + 1, "right" = own."right" + excluded."right",
      "lastOn" = excluded."lastOn", "lastRight" = excluded."lastRight",
      "missedOn" = coalesce(excluded."missedOn", own."missedOn"),
      ${sinceMiss("rightDays", `own."rightDays" + 1`, "0")},
      ${sinceMiss("numeralDays", `own."numeralDays" + (excluded."numeralsOn" IS NOT NULL AND own."rightDays" > 0)::int`, "0")},
      ${sinceMiss("numeralsOn", `coalesce(excluded."numeralsOn", own."numeralsOn")`)},
      ${sinceMiss("bestMs", `least(own."bestMs", excluded."bestMs")`)},
      ${sinceMiss("secondMs", `least(own."secondMs", ${slower})`)}`;
}

/** Of every fact, for which the caller must hold the student's lock, or `only` of one that has been asked. */
export async function rebuildFactMemory(tx: Transaction, studentId: string, only?: number): Promise<void> {
  // Deleting comes first: it keeps a new answer about these facts waiting until they are rebuilt.
  await tx.factMemory.deleteMany({ where: { studentId, fact: only } });
  const evidence = await tx.$queryRawUnsafe<(Evidence & { fact: number })[]>(
    `SELECT p.fact, day::text, p."firstTry", p.numerals, p.milliseconds FROM "Prompt" p ${WITH_DAY}
    WHERE p."studentId" = $1::uuid AND p.fact = coalesce($2::int, p.fact) AND ${IS_EVIDENCE}
    ORDER BY p.at, p."tableId", p.number`,
    studentId,
    only ?? null,
  );
  const facts = new Map<number, FactMemory>();
  for (const each of evidence) facts.set(each.fact, remember(facts.get(each.fact), each));
  const rows = [...facts].map(([fact, memory]) => ({ studentId, fact, ...memory }));
  await tx.$executeRaw`
    INSERT INTO "FactMemory" SELECT * FROM jsonb_populate_recordset(null::"FactMemory", ${JSON.stringify(rows)}::text::jsonb)`;
}
