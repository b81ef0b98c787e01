import { randomUUID } from "node:crypto";
import type { Command } from "@/lib/engine/command";
import { step } from "@/lib/engine/step";
import { asTeacher, type Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { db } from "../platform/db";
import { conflict, missing } from "../platform/http/refusal";
import { fairDice } from "./fair-dice";
import { gameAt } from "./game-at";
import { isShared } from "./place";
import { readTable, type StoredTable } from "./read-table";
import { rowsOf } from "./rows";
import { storeStep } from "./store-step";

/**
 * Runs a command from a teacher or the server through the game's rules, and stores it. If the rules refuse it, as
 * when the game has already ended, nothing happens.
 */
export async function applyRules(tableId: string, command: Command): Promise<void> {
  for (;;) {
    const table = await readTable(tableId);
    const stepped = step(gameAt(table.state.setup), table.state, command, fairDice);
    if (!stepped.ok) return;
    // Without its host a shared table is open again to whichever partner moves first.
    const hostSeat = command.type === "handToBot" && command.seat === table.hostSeat ? null : table.hostSeat;
    if (
      await storeStep(
        table,
        rowsOf({ ...table, hostSeat }, { id: randomUUID(), command, at: Date.now() }, stepped),
      )
    )
      return;
  }
}

async function requireTable(actor: Actor, tableId: string): Promise<StoredTable> {
  asTeacher(actor);
  const table = await readTable(tableId);
  if (!table.classId) throw missing("table");
  await requireClass(actor, table.classId, "write");
  return table;
}

export async function endTable(actor: Actor, tableId: string): Promise<void> {
  await requireTable(actor, tableId);
  await applyRules(tableId, { type: "end", seat: 0 });
}

export async function handSeatToBot(actor: Actor, tableId: string, seat: number): Promise<void> {
  const table = await requireTable(actor, tableId);
  if (!isShared(table)) throw conflict("This child is playing alone. End the game instead.");
  if (!table.students[seat]) throw missing("seat");
  await applyRules(tableId, { type: "handToBot", seat });
}

/** Lets the other children play on when these leave a class, or with no `classId`, all of theirs. Call it outside any transaction. */
export async function releaseSeats(leavers: { studentId: string; classId?: string }[]): Promise<void> {
  if (leavers.length === 0) return;
  const seats = await db().seat.findMany({
    where: {
      open: true,
      table: { seating: { in: ["ownDevices", "sharedDevice"] } },
      studentId: { in: leavers.map(({ studentId }) => studentId) },
    },
    include: { table: { select: { classId: true } } },
  });
  for (const { tableId, position, studentId, table } of seats) {
    if (
      leavers.some(
        (each) => each.studentId === studentId && (each.classId ?? table.classId) === table.classId,
      )
    )
      await applyRules(tableId, { type: "handToBot", seat: position });
  }
}
