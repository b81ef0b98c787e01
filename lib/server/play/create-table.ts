import { randomUUID } from "node:crypto";
import type { Rules } from "@/lib/engine/game";
import type { DiceSource } from "@/lib/engine/seeded";
import { MAX_SEATS, rollForStart, startState, type Setup } from "@/lib/engine/state";
import type { DiceKind, Seating } from "@/lib/engine/wire";
import { gameOf, rulesKeyOf } from "@/lib/games";
import { atomically } from "../platform/database/prepared";
import type { Transaction } from "../platform/db";
import type { Prisma } from "../generated/client";
import { parsed } from "../platform/http/body";
import { invalid } from "../platform/http/refusal";
import { fairDice } from "./fair-dice";
import type { Clock, StoredTable } from "./read-table";

export interface TableSpec {
  classId: string | null;
  assignmentId?: string | null;
  previewerId?: string;
  game: string;
  /** Checked here, and completed with their defaults. */
  rules: unknown;
  seating: Seating;
  dice?: DiceKind;
  /** In clockwise order. A bot's seat is added for `seating: "bot"`; a preview has none. */
  studentIds: string[];
  hostSeat?: number;
  scoreToBeat?: number | null;
  pathMinutes?: number;
  preset?: string;
  seated?: boolean;
}

export interface NewTable {
  table: Omit<Prisma.TableCreateManyInput, "setup" | "state" | "clock"> &
    Pick<StoredTable, "id" | "state" | "clock"> & { setup: Setup };
  seats: Prisma.SeatCreateManyInput[];
}

export function newTable(spec: TableSpec, dice: DiceSource, at: Date): NewTable {
  const { studentIds, rules: givenRules, dice: diceKind = "fair", ...columns } = spec;
  const game = gameOf(spec.game);
  const rules: Rules = parsed(game.rulesSchema, givenRules);
  const people = spec.previewerId ? [null] : studentIds;
  const holders = spec.seating === "bot" ? [...people, null] : people;
  if (people.length < 1 || holders.length > MAX_SEATS)
    throw invalid(`A table seats 1 to ${MAX_SEATS} players.`);
  if (game.soloOnly && (holders.length > 1 || spec.seating !== "solo" || diceKind !== "fair"))
    throw invalid(`${game.name} is for one player, with fair dice.`);

  const setup: Setup = {
    game: game.id,
    rulesVersion: game.rulesVersion,
    rules,
    bots: holders.map((_, seat) => seat >= people.length),
    playAlong: spec.seating === "ownDevices" || spec.seating === "bot",
    realDice: diceKind === "real",
    startRolls: rollForStart(holders.length, dice),
    ...(typeof spec.scoreToBeat === "number" && { scoreToBeat: spec.scoreToBeat }),
  };
  const clock: Clock = { joinedAt: at.getTime(), changedAt: at.getTime(), actedAt: holders.map(() => 0) };
  const id = randomUUID();

  return {
    table: {
      seated: false,
      ...columns,
      setup,
      state: startState(game, setup),
      clock,
      id,
      dice: diceKind,
      rulesKey: rulesKeyOf(game.id, rules),
      revision: 0,
      status: "playing",
      createdAt: at,
      updatedAt: at,
    },
    seats: holders.map((studentId, position) => ({
      tableId: id,
      position,
      studentId,
      assignmentId: spec.assignmentId,
      open: true,
    })),
  };
}

/** Takes the table and its seats as JSON. One statement, since a whole class starts its games in the same minute. */
const insertSql = (condition: string): string => `
  WITH made AS (
    INSERT INTO "Table" SELECT * FROM jsonb_populate_record(null::"Table", $1::text::jsonb) WHERE ${condition} RETURNING id)
  INSERT INTO "Seat" SELECT seat.* FROM made, jsonb_populate_recordset(null::"Seat", $2::text::jsonb) seat`;

/** Returns the table's id. The caller has checked access, and tells the children once `tx` is committed. */
export async function createTable(
  tx: Transaction,
  spec: TableSpec,
  dice: DiceSource = fairDice,
  now = new Date(),
): Promise<string> {
  const { table, seats } = newTable(spec, dice, now);
  await tx.$executeRawUnsafe(insertSql("true"), JSON.stringify(table), JSON.stringify(seats));
  return table.id;
}

/** For the child in the first seat, who has these unfinished tables. Null if they have begun another meanwhile, as by a double tap. */
export async function createNextTable(
  spec: TableSpec,
  unfinishedIds: string[],
  now: Date,
): Promise<string | null> {
  const { table, seats } = newTable(spec, fairDice, now);
  const studentId = spec.studentIds[0];
  const [, made] = await atomically(
    {
      name: "lock_student",
      text: `SELECT FROM "Student" WHERE id = $1 FOR NO KEY UPDATE`,
      values: [studentId],
    },
    {
      name: "next_table",
      text: insertSql(
        `NOT EXISTS (SELECT FROM "Seat" WHERE "studentId" = $3 AND open AND "tableId" <> ALL($4::uuid[]))`,
      ),
      values: [JSON.stringify(table), JSON.stringify(seats), studentId, unfinishedIds],
    },
  );
  return made?.rowCount ? table.id : null;
}
