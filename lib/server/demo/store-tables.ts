import { toDateColumn } from "../classes/days";
import type { Transaction } from "../platform/db";
import type { PathWalker } from "./path-walker";
import type { SimulatedTable } from "./simulate-table";

/** Stores simulated games in bulk. Rebuild their students' summaries afterwards. */
export async function storeTables(tx: Transaction, tables: SimulatedTable[]): Promise<void> {
  const rows = {
    Table: tables.map(({ table }) => table),
    Seat: tables.flatMap(({ seats }) => seats),
    Command: tables.flatMap(({ commands }) => commands),
    Prompt: tables.flatMap(({ prompts }) => prompts),
    Attempt: tables.flatMap(({ attempts }) => attempts),
  };
  for (const [model, list] of Object.entries(rows)) {
    const insert = `INSERT INTO "${model}" SELECT * FROM jsonb_populate_recordset(null::"${model}", $1::text::jsonb)`;
    await tx.$executeRawUnsafe(insert, JSON.stringify(list));
  }
}

/** Stores the days that simulated children have walked, and where each has got to. */
export async function storePaths(
  tx: Transaction,
  walkers: Pick<PathWalker, "studentId" | "days" | "place">[],
): Promise<void> {
  await tx.pathDay.createMany({
    data: walkers.flatMap(({ studentId, days }) =>
      days.map((record) => ({ ...record, studentId, day: toDateColumn(record.day) })),
    ),
  });
  await tx.pathPlace.createMany({
    data: walkers.map(({ studentId, place }) => ({
      ...place,
      studentId,
      since: place.since && toDateColumn(place.since),
    })),
  });
}
