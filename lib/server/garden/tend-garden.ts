// Gives a garden what its child's work has earned. It runs whenever a garden is looked at, and gives nothing twice.
import { isDeepStrictEqual } from "node:util";
import { earnsPresent } from "@/lib/garden/earning";
import { grown, merged, NEW_GARDEN, type Garden } from "@/lib/garden/garden";
import { isKnown } from "@/lib/path/fact-state";
import { readPath, type StoredPath } from "../path/read-path";
import { batchedRead } from "../platform/database/batched-read";
import { prepared } from "../platform/database/prepared";
import { db, type Transaction } from "../platform/db";
import { missing } from "../platform/http/refusal";
import { readWork, type RecentWork } from "./read-work";
import { lockGarden, PRESENTS_SQL, storeGarden } from "./stored-garden";

const findGarden = batchedRead<{ studentId: string }, Garden>(
  "garden",
  { studentId: "uuid" },
  `SELECT json_build_object('beds', beds, 'stage', stage, 'presents', (${PRESENTS_SQL}))
  FROM "Student" student JOIN "Garden" ON "studentId" = student.id WHERE student.id = wanted."studentId"`,
);

export interface Tended {
  garden: Garden;
  work: RecentWork;
  path: StoredPath;
}

function hasDaysToCheck({ today, days }: RecentWork): boolean {
  return days.some((work) => work.day < today || (!work.granted && earnsPresent(work)));
}

/** A usual morning, when yesterday's present has been given already. False if the garden is new, or was merged meanwhile. */
async function markChecked(studentId: string, { checkedOn, today }: RecentWork): Promise<boolean> {
  const mark = `UPDATE "Garden" SET "checkedOn" = $3 WHERE "studentId" = $1 AND "checkedOn" = $2 RETURNING 1`;
  return (await prepared("garden_checked", mark, [studentId, checkedOn, today])).length > 0;
}

/** The caller has checked access. */
export async function tendGarden(studentId: string, now: Date): Promise<Tended> {
  const [seen, work, path] = await Promise.all([
    findGarden({ studentId }).then((found) => found ?? NEW_GARDEN),
    readWork(studentId, now),
    readPath(studentId, now),
  ]);
  if (!work) throw missing("student");
  const known = [...path.facts].flatMap(([fact, memory]) => (isKnown(memory, path.supports) ? fact : []));
  const unchanged = isDeepStrictEqual(grown(seen, work.days, known), seen);
  if (unchanged && (!hasDaysToCheck(work) || (await markChecked(studentId, work))))
    return { garden: seen, work, path };

  return db().$transaction(async (tx) => {
    const stored = await lockGarden(tx, studentId);
    if (!stored) throw missing("student");
    const garden = grown(stored.garden, work.days, known);
    // A merge may have brought older work since `work` was read, and that is still to be checked.
    const checkedOn = stored.checkedOn === work.checkedOn ? work.today : stored.checkedOn;
    await storeGarden(tx, studentId, stored.garden, { garden, checkedOn });
    return { garden, work, path };
  });
}

/** For children who may not open their own home, such as the partners on a shared device. */
export async function tendGardens(studentIds: string[], now: Date): Promise<void> {
  const works = await Promise.all(studentIds.map((id) => readWork(id, now)));
  for (const [at, work] of works.entries())
    if (work && hasDaysToCheck(work)) await tendGarden(studentIds[at]!, now);
}

/** Gives the kept record one garden made of both. */
export async function mergeGardens(tx: Transaction, keptId: string, otherId: string): Promise<void> {
  const [kept, other] = [await lockGarden(tx, keptId), await lockGarden(tx, otherId)];
  if (!kept || !other) return;
  const [checkedOn = null] =
    kept.checkedOn && other.checkedOn ? [kept.checkedOn, other.checkedOn].sort() : [];
  await storeGarden(tx, keptId, kept.garden, { garden: merged(kept.garden, other.garden), checkedOn });
}
