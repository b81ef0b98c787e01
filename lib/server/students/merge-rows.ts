import type { Transaction } from "../platform/db";
import type { Prisma } from "../generated/client";
import { mergeGardens } from "../garden/tend-garden";
import { addToDaysSql } from "../path/day-rows";
import { rebuildSummaries } from "../play/rebuild-summaries";
import { mergedEnrollment } from "./merged-profile";

interface Pair {
  keptId: string;
  otherId: string;
}

type Move = (tx: Transaction, pair: Pair) => Promise<unknown>;

function handedOver({ keptId, otherId }: Pair): Record<"where" | "data", { studentId: string }> {
  return { where: { studentId: otherId }, data: { studentId: keptId } };
}

/** At a table where both records sat: the seat that is given up, which is the one that did less. */
export function spareSeats(
  tx: Transaction,
  { keptId, otherId }: Pair,
): Promise<{ tableId: string; position: number }[]> {
  return tx.$queryRaw`
    SELECT DISTINCT ON (seat."tableId") seat."tableId", seat.position
    FROM "Seat" seat JOIN "Seat" twin ON twin."tableId" = seat."tableId" AND twin.position <> seat.position
    WHERE ARRAY[seat."studentId", twin."studentId"] @> ARRAY[${keptId}::uuid, ${otherId}::uuid]
    ORDER BY seat."tableId", seat."completedAt" IS NOT NULL,
      (SELECT count(*) FROM "Prompt" p WHERE p."tableId" = seat."tableId" AND p.seat = seat.position),
      seat."studentId" = ${keptId}::uuid`;
}

/** The child goes on from the further of the two places, unless the teacher holds the kept record where it is. */
async function mergePlaces(tx: Transaction, { keptId, otherId }: Pair): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "PathPlace" AS own
    SELECT ${keptId}::uuid, stage, reason, since, held, "firstStage", "lastStage", revision
    FROM "PathPlace" WHERE "studentId" = ${otherId}::uuid
    ON CONFLICT ("studentId") DO UPDATE SET stage = excluded.stage, reason = excluded.reason, since = excluded.since,
      held = excluded.held, "lastStage" = greatest(own."lastStage", excluded."lastStage"), revision = own.revision + 1
    WHERE NOT own.held AND excluded.stage > coalesce(own.stage, 0)`;
}

/** The child is in every class that either record was in. */
async function mergeEnrollments(tx: Transaction, { keptId, otherId }: Pair): Promise<void> {
  for (const other of await tx.enrollment.findMany({ where: { studentId: otherId } })) {
    const where = { classId_studentId: { classId: other.classId, studentId: keptId } };
    const kept = await tx.enrollment.findUnique({ where });
    if (kept) await tx.enrollment.update({ where, data: mergedEnrollment(kept, other, new Date()) });
    else
      await tx.enrollment.updateMany({
        where: { classId: other.classId, studentId: otherId },
        data: { studentId: keptId },
      });
  }
}

/** The facts' memory is rebuilt with the daily totals, and presents are merged with the garden. */
type Relation = Exclude<keyof Prisma.StudentInclude, "class" | "facts" | "presents" | "_count">;

/** How each relation of `Student` is merged, in order. A new relation fails to compile until it has an entry here. */
const MOVES: Record<Relation, Move> = {
  enrollments: mergeEnrollments,
  logEntries: (tx, pair) => tx.logEntry.updateMany(handedOver(pair)),
  sessions: (tx, pair) => tx.session.updateMany(handedOver(pair)),
  // A child who was chosen under both records has had the assignment since the earlier time. Null is its start.
  assignments: (tx, { keptId, otherId }) => tx.$executeRaw`
    INSERT INTO "AssignmentStudent" AS own ("assignmentId", "studentId", "addedAt")
    SELECT "assignmentId", ${keptId}::uuid, "addedAt" FROM "AssignmentStudent" WHERE "studentId" = ${otherId}::uuid
    ON CONFLICT ("assignmentId", "studentId") DO UPDATE SET "addedAt" = excluded."addedAt"
    WHERE excluded."addedAt" IS NULL OR excluded."addedAt" < own."addedAt"`,
  seats: async (tx, pair) => {
    // One game counts once. The answers given from the spare seat are kept with the rest.
    await tx.seat.updateMany({ where: { OR: await spareSeats(tx, pair) }, data: { studentId: null } });
    await tx.seat.updateMany(handedOver(pair));
  },
  prompts: (tx, pair) => tx.prompt.updateMany(handedOver(pair)),
  pathDays: (tx, { keptId, otherId }) =>
    tx.$executeRawUnsafe(
      addToDaysSql("$1::uuid, day", `"PathDay" r WHERE "studentId" = $2::uuid`),
      keptId,
      otherId,
    ),
  pathPlace: mergePlaces,
  garden: (tx, { keptId, otherId }) => mergeGardens(tx, keptId, otherId),
  checkups: (tx, { keptId, otherId }) => tx.$executeRaw`
    INSERT INTO "CheckupStudent" ("checkupId", "studentId")
    SELECT "checkupId", ${keptId}::uuid FROM "CheckupStudent" WHERE "studentId" = ${otherId}::uuid ON CONFLICT DO NOTHING`,
  results: (tx, pair) => tx.checkupResult.updateMany(handedOver(pair)),
  aims: (tx, pair) => tx.aim.updateMany(handedOver(pair)),
  notes: (tx, pair) => tx.note.updateMany(handedOver(pair)),
  dailyTotals: (tx, { keptId }) => rebuildSummaries(tx, [keptId]),
};

/** Gives the kept record all that names the other. Rows that are left go when the other is deleted. */
export async function mergeRows(tx: Transaction, pair: Pair): Promise<void> {
  for (const move of Object.values(MOVES)) await move(tx, pair);
}
