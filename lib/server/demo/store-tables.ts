import type { Transaction } from "../platform/db";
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
