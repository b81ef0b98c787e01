// The one statement that stores moves, of one table or of many.
import { addToDaysSql } from "../path/day-rows";
import { rememberSql } from "../path/fact-memory";
import { MOST_AT_ONCE } from "../platform/database/batched";
import { addToTotalsSql } from "./daily-totals";
import type { StepRows } from "./rows";

export interface Step extends StepRows {
  /** Of the table, when it was read. */
  revision: number;
}

/** `step` is the move's place in the list, from 1. `fact` is that of a prompt that was taken back. */
export interface StoredStep {
  step: number;
  fact?: number | null;
}

const ROW_COLUMNS = ["command", "opened", "continued", "attempt", "unhinted", "emptied", "days", "seats"];

// PostgreSQL takes a list in JSON to be 100 long, and would read a small table whole for that many. Behind a limit that
// it cannot see, it expects 10. Every other part joins `moved`, which leaves out a table that has changed since it was read.
const MOVE = `
  steps AS (
    SELECT * FROM ROWS FROM (jsonb_to_recordset($1::text::jsonb) AS (
      id uuid, revision int, state jsonb, clock jsonb, status "TableStatus", "hostSeat" int, at timestamptz,
      ${ROW_COLUMNS.map((name) => `${name} jsonb`).join(", ")})) WITH ORDINALITY step
    WHERE $2::text IS NULL OR set_config('lock_timeout', $2::text, true) IS NOT NULL LIMIT (SELECT ${MOST_AT_ONCE})),
  moved AS (
    UPDATE "Table" t SET revision = t.revision + 1, state = step.state, clock = step.clock, status = step.status,
      "hostSeat" = step."hostSeat", "updatedAt" = CASE WHEN t.status = 'playing' THEN step.at ELSE "updatedAt" END
    FROM steps step WHERE t.id = step.id AND t.revision = step.revision
    RETURNING step.ordinality, step.id, step.at, ${ROW_COLUMNS.map((name) => `step.${name}`).join(", ")})`;

/** A FROM list: each move that has this column, with it as the row `r` of the model. */
const rowsIn = (column: string, model: string): string =>
  `(SELECT * FROM moved WHERE ${column} IS NOT NULL) moved, jsonb_populate_record(null::"${model}", ${column}) r`;

/** The student is locked before their totals, in the same order as in `rebuildSummaries`, to avoid a deadlock. */
const STUDENT = `LATERAL (SELECT id, "classId" FROM "Student" WHERE id = r."studentId" FOR KEY SHARE) student`;
const SAME_PROMPT = `(p."tableId", p.seat, p.number) = (moved.id, r.seat, r.number)`;

const setHintStep = (column: string): string =>
  `UPDATE "Prompt" p SET "hintStep" = r."hintStep" FROM ${rowsIn(column, "Prompt")} WHERE ${SAME_PROMPT}`;

/** Each part, and whether a move needs it. Among few moves, one that none needs is left out, since even an idle one takes time. */
const PARTS: Record<string, [sql: string, needed: (step: Step) => unknown]> = {
  logged: [`INSERT INTO "Command" SELECT r.* FROM ${rowsIn("command", "Command")}`, () => true],
  opens: [
    `INSERT INTO "Prompt" SELECT r.* FROM ${rowsIn("opened", "Prompt")}, ${STUDENT} RETURNING *`,
    ({ opens }) => opens,
  ],
  totals: [addToTotalsSql("opens"), ({ opens }) => opens],
  remembers: [rememberSql("opens"), ({ opens, prompt }) => opens && prompt?.fact !== null],
  continues: [setHintStep("continued"), ({ opens, prompt }) => prompt && !opens],
  attempts: [
    `INSERT INTO "Attempt" SELECT r.* FROM ${rowsIn("attempt", "Attempt")}`,
    ({ attempt }) => attempt,
  ],
  unhints: [setHintStep("unhinted"), ({ unhinted }) => unhinted && !unhinted.empty],
  empties: [
    `DELETE FROM "Prompt" p USING ${rowsIn("emptied", "Prompt")}, ${STUDENT} WHERE ${SAME_PROMPT} RETURNING p.*`,
    ({ unhinted }) => unhinted?.empty,
  ],
  untotals: [addToTotalsSql("empties", "-"), ({ unhinted }) => unhinted?.empty],
  walks: [
    addToDaysSql(
      `student.id, (moved.at AT TIME ZONE (SELECT "timeZone" FROM "Class" WHERE id = student."classId"))::date`,
      `moved, jsonb_populate_recordset(null::"PathDay", days) r, ${STUDENT}`,
    ),
    ({ days }) => days.length > 0,
  ],
  closes: [
    `UPDATE "Seat" seat SET open = false, "completedAt" = r."completedAt", score = r.score
    FROM moved, jsonb_populate_recordset(null::"Seat", seats) r WHERE seat."tableId" = moved.id AND seat.position = r.position`,
    ({ seats }) => seats,
  ],
};

/** Many moves get all of these, since planning each different mix would cost more than an idle part does. */
const USUAL_PARTS = ["opens", "totals", "remembers", "continues", "attempts", "walks"];
const MANY_MOVES = 4;

function jsonOf({
  table,
  revision,
  status,
  command,
  prompt,
  opens,
  attempt,
  unhinted,
  seats,
  days,
}: Step): object {
  const { id, state, clock, hostSeat } = table;
  return {
    ...{ id, revision, state, clock, status, hostSeat, at: command.at, command, attempt, seats },
    [opens ? "opened" : "continued"]: prompt,
    [unhinted?.empty ? "emptied" : "unhinted"]: unhinted,
    // In the order in which students are always locked.
    days: days.toSorted((a, b) => (a.studentId < b.studentId ? -1 : 1)),
  };
}

const texts = new Map<string, string>();

/** It gives a `StoredStep` for each move that it stores. With `lockTimeout` it fails rather than wait longer for a row. */
export function stepsStatement(
  steps: readonly Step[],
  lockTimeout: string | null = null,
): { name: string; text: string; values: unknown[] } {
  const needs = Object.entries(PARTS).map(
    ([part, [, needed]]) => (steps.length >= MANY_MOVES && USUAL_PARTS.includes(part)) || steps.some(needed),
  );
  // PostgreSQL keeps only 63 letters of a name.
  const name = `steps_${needs.map(Number).join("")}`;
  if (!texts.has(name)) {
    const parts = Object.entries(PARTS).flatMap(([part, [sql]], at) =>
      needs[at] ? `${part} AS (${sql})` : [],
    );
    const fact = steps.some(({ unhinted }) => unhinted?.empty) ? ", (SELECT fact FROM empties)" : "";
    texts.set(name, `WITH ${[MOVE, ...parts].join(",\n")} SELECT ordinality::int AS step${fact} FROM moved`);
  }
  return { name, text: texts.get(name)!, values: [JSON.stringify(steps.map(jsonOf)), lockTimeout] };
}
