import { pool } from "../platform/db";

const REWIND = `
  UPDATE "Table" SET clock = clock || jsonb_build_object(
    'joinedAt', least(clock->'joinedAt', $1::jsonb),
    'changedAt', least(clock->'changedAt', $1::jsonb),
    'actedAt', (SELECT jsonb_agg(least(at, $1::jsonb) ORDER BY seat)
      FROM jsonb_array_elements(clock->'actedAt') WITH ORDINALITY acted(at, seat)))
  WHERE status = 'playing' AND jsonb_path_exists(clock, '$.* ? (@ > $now)', jsonb_build_object('now', $1::jsonb))`;

/**
 * A table's waits, such as that for a silent seat, run from times that it has stored. After the clock has gone
 * back those lie in the future, so this starts the waits again from now.
 */
export async function rewindTableClocks(now = Date.now()): Promise<void> {
  await pool().query(REWIND, [String(now)]);
}
