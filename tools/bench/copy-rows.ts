// Makes much history out of little, in SQL: playing it all through the engine would take an hour.
import { db, type Transaction } from "@/lib/server/platform/db";

export const PLAY_MODELS = ["Table", "Seat", "Command", "Prompt", "Attempt"];

/** Gives the SQL for a column of a copy, in which `n` is the copy's number. */
type Change = (column: string, type: string) => string;

/** Copies the rows of `model` that match `where`. */
export async function copyRows(model: string, copies: number, change: Change, where = "true"): Promise<void> {
  const copy = async (tx: Transaction): Promise<void> => {
    // Turns off foreign-key checks, which would triple the wait. The rows are copies of valid ones.
    await tx.$executeRaw`SET LOCAL session_replication_role = replica`;
    const columns = await tx.$queryRaw<{ name: string; type: string }[]>`
      SELECT column_name::text AS name, data_type::text AS type FROM information_schema.columns
      WHERE table_schema = 'public' AND table_name = ${model} ORDER BY ordinal_position`;
    const values = columns.map(({ name, type }) => change(`"${name}"`, type));
    await tx.$executeRawUnsafe(`
      INSERT INTO "${model}" SELECT ${values.join(", ")} FROM generate_series(${copies}, 1, -1) n,
        LATERAL (SELECT * FROM "${model}" WHERE ${where} AND n > 0 OFFSET 0) original`);
  };
  await db().$transaction(copy, { timeout: 1_800_000, maxWait: 1_800_000 });
}

/** Writes the copy's number into an id, so that copied rows still refer to each other. */
const numbered = (column: string, place: number): string =>
  `overlay(${column}::text placing lpad(to_hex(n), 8, '0') from ${place})::uuid`;

/** The same work `n` weeks earlier. The path is assigned once, so its id stays. */
export function weeksEarlier(pathId: string): Change {
  return (column, type) => {
    if (['"id"', '"tableId"', '"assignmentId"'].includes(column) && type === "uuid")
      return `CASE WHEN ${column} = '${pathId}' THEN ${column} ELSE ${numbered(column, 29)} END`;
    return type === "date" || type.startsWith("timestamp") ? `${column} - n * interval '7 days'` : column;
  };
}

export const inAnotherClass: Change = (column, type) => {
  if (['"code"', '"email"'].includes(column)) return `n || ${column}`;
  return type === "uuid" ? numbered(column, 1) : column;
};
