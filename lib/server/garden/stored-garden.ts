import type { Day } from "@/lib/calendar/days";
import { NEW_GARDEN, type Garden, type Placed } from "@/lib/garden/garden";
import { fromDateColumn, toDateColumn } from "../classes/days";
import type { Transaction } from "../platform/db";
import { bedsOf } from "../platform/json-columns";

export interface StoredGarden {
  garden: Garden;
  checkedOn: Day | null;
}

/** SQL for the presents of `student`, as `Garden` has them. */
export const PRESENTS_SQL = `
  SELECT coalesce(json_agg(json_build_object('day', day, 'placed',
    CASE WHEN thing IS NOT NULL THEN json_build_object('thing', thing, 'part', part, 'spot', spot) END) ORDER BY day), '[]')
  FROM "Present" WHERE "studentId" = student.id`;

/** Keeps other changes of this garden waiting until `tx` ends. The child's answers are not held up. */
export async function lockGarden(tx: Transaction, studentId: string): Promise<StoredGarden | null> {
  const locked = await tx.$queryRaw<
    unknown[]
  >`SELECT 1 FROM "Student" WHERE id = ${studentId}::uuid FOR NO KEY UPDATE`;
  if (locked.length === 0) return null;
  const row = await tx.garden.findUnique({ where: { studentId } });
  if (!row) return { garden: NEW_GARDEN, checkedOn: null };
  const [listed] = await tx.$queryRawUnsafe<Pick<Garden, "presents">[]>(
    `SELECT (${PRESENTS_SQL}) AS presents FROM "Student" student WHERE id = $1::uuid`,
    studentId,
  );
  return {
    garden: { beds: bedsOf(row), stage: row.stage, presents: listed?.presents ?? [] },
    checkedOn: row.checkedOn && fromDateColumn(row.checkedOn),
  };
}

/** Writes only the presents that differ from `before`, which is what `lockGarden` read. */
export async function storeGarden(
  tx: Transaction,
  studentId: string,
  before: Garden,
  { garden: { beds, stage, presents }, checkedOn }: StoredGarden,
): Promise<void> {
  const columns = { beds, stage, checkedOn: checkedOn === null ? null : toDateColumn(checkedOn) };
  await tx.garden.upsert({ where: { studentId }, create: { studentId, ...columns }, update: columns });
  const changed = presents
    .filter((present) => !before.presents.includes(present))
    .map(({ day, placed }): Partial<Placed> & { studentId: string; day: Date } => ({
      studentId,
      day: toDateColumn(day),
      ...placed,
    }));
  if (changed.length === 0) return;
  await tx.present.deleteMany({ where: { studentId, day: { in: changed.map(({ day }) => day) } } });
  await tx.present.createMany({ data: changed });
}
