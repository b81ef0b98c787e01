import { publish, type Topic } from "../platform/topics";
import { addToDaysSql } from "../path/day-rows";
import { rebuildFactMemory, rememberSql } from "../path/fact-memory";
import { db } from "../platform/db";
import { addToTotalsSql, dropEmptyTotals } from "./daily-totals";
import { isShared } from "./place";
import { prepared } from "../platform/database/prepared";
import type { StoredTable } from "./read-table";
import type { StepRows } from "./rows";

// Every part of the statement joins `moved`, which is empty if the table has changed since it was read. Then nothing
// is written.
const rowOf = (model: string, key: string): string =>
  `SELECT r.* FROM moved, jsonb_populate_record(null::"${model}", $8::jsonb -> '${key}') r`;

const MOVE = `
  moved AS (
    UPDATE "Table" SET revision = revision + 1, state = $3, clock = $4, status = $5, "hostSeat" = $6,
      "updatedAt" = CASE WHEN status = 'playing' THEN $7 ELSE "updatedAt" END
    WHERE id = $1 AND revision = $2 RETURNING id),
  logged AS (INSERT INTO "Command" ${rowOf("Command", "command")})`;

const UNHINTED = `(p."tableId", p.seat, p.number) = (moved.id, r.seat, r.number)`;
const UNHINTED_ROW = `moved, jsonb_populate_record(null::"Prompt", $8::jsonb -> 'unhinted') r`;

const PARTS = {
  // Locks the student before the totals, in the same order as `rebuildSummaries`, to avoid a deadlock.
  opens: `
    opened AS (
      INSERT INTO "Prompt" ${rowOf("Prompt", "prompt")}
      JOIN "Student" student ON student.id = r."studentId" FOR KEY SHARE OF student RETURNING *),
    totalled AS (${addToTotalsSql("opened")})`,
  remembers: `remembered AS (${rememberSql("opened")})`,
  continues: `
    continued AS (
      UPDATE "Prompt" p SET "hintStep" = r."hintStep" FROM (${rowOf("Prompt", "prompt")}) r
      WHERE (p."tableId", p.seat, p.number) = (r."tableId", r.seat, r.number))`,
  attempts: `attempted AS (INSERT INTO "Attempt" ${rowOf("Attempt", "attempt")})`,
  unhints: `
    unhinted AS (UPDATE "Prompt" p SET "hintStep" = r."hintStep" FROM ${UNHINTED_ROW} WHERE ${UNHINTED})`,
  empties: `
    emptied AS (
      DELETE FROM "Prompt" p USING ${UNHINTED_ROW},
        LATERAL (SELECT FROM "Student" WHERE id = r."studentId" FOR KEY SHARE) student
      WHERE ${UNHINTED} RETURNING p.*),
    totalled AS (${addToTotalsSql("emptied", "-")})`,
  days: `days AS (${addToDaysSql(
    `student.id, ($7::timestamptz AT TIME ZONE class."timeZone")::date`,
    `moved, jsonb_populate_recordset(null::"PathDay", $8::jsonb -> 'days') r
    JOIN "Student" student ON student.id = r."studentId" JOIN "Class" class ON class.id = student."classId"
    ORDER BY student.id FOR KEY SHARE OF student`,
  )})`,
  closes: `
    closed AS (
      UPDATE "Seat" seat SET open = false, "completedAt" = r."completedAt", score = r.score
      FROM moved, jsonb_populate_recordset(null::"Seat", $8::jsonb -> 'seats') r
      WHERE seat."tableId" = moved.id AND seat.position = r.position)`,
};

const statements = new Map<string, string>();

function statementFor({ prompt, opens, attempt, unhinted, seats, days }: StepRows): {
  name: string;
  text: string;
} {
  const parts: (keyof typeof PARTS)[] = [];
  if (prompt) parts.push(opens ? "opens" : "continues");
  if (opens && prompt?.fact !== null) parts.push("remembers");
  if (attempt) parts.push("attempts");
  if (unhinted) parts.push(unhinted.empty ? "empties" : "unhints");
  if (days.length > 0) parts.push("days");
  if (seats) parts.push("closes");
  const name = ["step", ...parts].join("_");
  const result = unhinted?.empty ? `(SELECT fact FROM emptied)` : "id";
  const text =
    statements.get(name) ??
    `WITH ${[MOVE, ...parts.map((part) => PARTS[part])].join(",")} SELECT ${result} FROM moved`;
  statements.set(name, text);
  return { name, text };
}

function listenersOf(before: StoredTable, { table, status }: StepRows): Topic[] {
  // Alone at a table, a child hears of their own moves from the reply. Only its end comes from elsewhere.
  const othersSee = table.state.version > before.state.version && (isShared(table) || status === "ended");
  if (!othersSee) return [];
  const homes =
    status === "playing"
      ? []
      : table.students.flatMap((student): Topic[] => (student ? [`student:${student.id}`] : []));
  return [`table:${table.id}`, ...homes];
}

/** Unlike a total, a fact's memory cannot be worked backwards, so it is rebuilt in the same transaction. */
function takePromptBack(studentId: string, text: string, values: unknown[]): Promise<unknown[]> {
  return db().$transaction(async (tx) => {
    const moved = await tx.$queryRawUnsafe<{ fact: number | null }[]>(text, ...values);
    await dropEmptyTotals(tx, studentId);
    for (const { fact } of moved) if (fact !== null) await rebuildFactMemory(tx, studentId, fact);
    return moved;
  });
}

/** Stores a move in one statement and tells the other seats. False if another command was stored first. */
export async function storeStep(before: StoredTable, rows: StepRows): Promise<boolean> {
  const { table, status, command, prompt, attempt, unhinted, seats, days } = rows;
  const { name, text } = statementFor(rows);
  const values = [
    table.id,
    before.revision,
    JSON.stringify(table.state),
    JSON.stringify(table.clock),
    status,
    table.hostSeat,
    command.at,
    JSON.stringify({ command, prompt, attempt, unhinted, seats, days }),
  ];
  const moved = await (unhinted?.empty
    ? takePromptBack(unhinted.studentId, text, values)
    : prepared(name, text, values));
  if (moved.length === 0) return false;
  const topics = listenersOf(before, rows);
  if (topics.length > 0) await publish(...topics);
  return true;
}
