import type { TableState } from "@/lib/engine/state";
import type { DiceKind, Outcome, Seating } from "@/lib/engine/wire";
import type { DaySoFar } from "@/lib/path/day-steps";
import { ACTOR_SQL, type Actor } from "../accounts/actor";
import { daySoFarSql } from "../path/day-rows";
import { batchedRead } from "../platform/database/batched-read";
import { checkedId } from "../platform/http/ids";
import { missing, signedOut } from "../platform/http/refusal";
import type { Named } from "../students/names";
import { prepared } from "../platform/database/prepared";

/** Milliseconds since 1970. */
export interface Clock {
  /** When the teacher seated the children, or partners last tapped their pictures. */
  joinedAt: number;
  /** The seats that joined then, if not all did. */
  joinedSeats?: number[];
  changedAt: number;
  actedAt: number[];
}

export interface StoredTable {
  id: string;
  classId: string | null;
  assignmentId: string | null;
  previewerId: string | null;
  game: string;
  seating: Seating;
  dice: DiceKind;
  hostSeat: number | null;
  /** True when the host is signed in nowhere. */
  hostSignedOut: boolean;
  /** Where children have their own devices, the sign-ins that they have now. */
  sessionIds?: string[] | null;
  scoreToBeat: number | null;
  /** Set on a table of the path: the minutes of the child's day, and how far that day is. */
  pathMinutes: number | null;
  pathDay: DaySoFar | null;
  /** The teacher seated the children. */
  seated: boolean;
  state: TableState;
  revision: number;
  clock: Clock;
  /** By seat. `inClass` is false for a student who has left the table's class. */
  students: (
    (Named & { inClass: boolean; seesNumerals: boolean; character: string | null; calm: boolean }) | null
  )[];
}

const columnsAt = (now: string): string => `
  t.id, t."classId", t."assignmentId", t."previewerId", t.game, t.seating, t.dice, t."hostSeat", t."scoreToBeat",
  t.state, t.revision, t.clock, t.seated, t."pathMinutes",
  CASE WHEN t."pathMinutes" IS NOT NULL THEN (
    ${daySoFarSql(`(SELECT "studentId" FROM "Seat" WHERE "tableId" = t.id AND position = 0)`, now)}) END AS "pathDay",
  t."hostSeat" IS NOT NULL AND NOT EXISTS (
    SELECT FROM "Seat" host JOIN "Session" USING ("studentId")
    WHERE host."tableId" = t.id AND host.position = t."hostSeat" AND "expiresAt" > now()) AS "hostSignedOut",
  CASE WHEN t.seating = 'ownDevices' AND (SELECT "archivedAt" IS NULL FROM "Class" WHERE id = t."classId") THEN array(
    SELECT session.id FROM "Seat" seat JOIN "Session" session USING ("studentId")
    WHERE seat."tableId" = t.id AND "expiresAt" > now()) END AS "sessionIds",
  (SELECT json_agg(
      (SELECT json_build_object('id', student.id, 'givenName', "givenName", 'familyName', "familyName",
          'nickname', nickname, 'nameNumber', "nameNumber", 'inClass', enrollment."classId" IS NOT NULL AND "leftAt" IS NULL,
          'seesNumerals', "diceStyle" = 'numerals', 'character', student.character, 'calm', calm)
        FROM "Student" student
        LEFT JOIN "Enrollment" enrollment ON (enrollment."classId", enrollment."studentId") = (t."classId", student.id)
        WHERE student.id = seat."studentId")
      ORDER BY seat.position)
    FROM "Seat" seat WHERE seat."tableId" = t.id) AS students`;

export interface TableAccess {
  actor: Actor;
  paused: boolean;
  /** The teacher has turned the class's sounds off. */
  silent: boolean;
  table: StoredTable;
  /** The first outcome of the command, if it is already stored. */
  earlier: Outcome | null;
}

const findTableAccess = batchedRead<
  { sessionId: string; tableId: string; commandId: string | null; now: Date },
  StoredTable & Omit<TableAccess, "table">
>(
  "table_access",
  { sessionId: "uuid", tableId: "uuid", commandId: "text", now: "timestamptz" },
  `SELECT row_to_json(access) FROM (
    SELECT me.actor, me.paused, me.silent, ${columnsAt("wanted.now")},
      (SELECT outcome FROM "Command" c WHERE c."tableId" = t.id AND c.id = wanted."commandId") AS earlier
    FROM (${ACTOR_SQL}) me LEFT JOIN "Table" t ON t.id = wanted."tableId") access`,
);

/** The one read of a move: the sign-in, the table, its seats, and whether the command was seen before. */
export async function readTableAccess(
  sessionId: string,
  tableId: string,
  commandId: string | null,
  now: number = Date.now(),
): Promise<TableAccess> {
  const row = await findTableAccess({
    sessionId,
    tableId: checkedId(tableId, "table"),
    commandId,
    now: new Date(now),
  });
  if (!row) throw signedOut();
  if (row.id === null) throw missing("table");
  const { actor, paused, silent, earlier, ...table } = row;
  return { actor, paused, silent, table, earlier };
}

export async function readTable(tableId: string): Promise<StoredTable> {
  const [table] = await prepared<StoredTable>(
    "table",
    `SELECT ${columnsAt("now()")} FROM "Table" t WHERE t.id = $1`,
    [checkedId(tableId, "table")],
  );
  if (!table) throw missing("table");
  return table;
}
