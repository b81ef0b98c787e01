// Hundreds of rows in one statement with one parameter. Prisma takes longer to write such a statement than PostgreSQL to run it.
import pg from "pg";
import type { Prisma } from "../../generated/client";
import type { Transaction } from "../db";

type Row<Model extends Prisma.ModelName> =
  Prisma.TypeMap["model"][Model]["operations"]["createMany"]["args"]["data"];
type OneRow<Model extends Prisma.ModelName> = Exclude<Row<Model>, unknown[]>;

function columnsOf(rows: object[]): string {
  return [...new Set(rows.flatMap(Object.keys))].map(pg.escapeIdentifier).join(", ");
}

/** Every row must have the same fields, its key among them. The rest get the database's defaults. */
export async function insertRows<Model extends Prisma.ModelName>(
  tx: Transaction,
  model: Model,
  rows: OneRow<Model>[],
): Promise<void> {
  const columns = columnsOf(rows);
  if (!columns) return;
  await tx.$executeRawUnsafe(
    `INSERT INTO "${model}" (${columns}) SELECT ${columns} FROM jsonb_populate_recordset(null::"${model}", $1::text::jsonb)`,
    JSON.stringify(rows),
  );
}

/** Each row may be named once. A field that its `changes` leave out stays as it is. */
export async function changeRows<Model extends Prisma.ModelName>(
  tx: Transaction,
  model: Model,
  rows: { id: string; changes: Partial<OneRow<Model>> }[],
): Promise<void> {
  const columns = columnsOf(rows.map(({ changes }) => changes));
  if (!columns) return;
  await tx.$executeRawUnsafe(
    `UPDATE "${model}" own SET (${columns}) = (SELECT ${columns} FROM jsonb_populate_record(own, wanted.changes))
    FROM jsonb_to_recordset($1::text::jsonb) AS wanted(id uuid, changes jsonb) WHERE own.id = wanted.id`,
    JSON.stringify(rows),
  );
}
