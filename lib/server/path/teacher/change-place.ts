import { z } from "zod";
import { NOT_PLACED, type Place } from "@/lib/path/child";
import { settlePlace } from "@/lib/path/place";
import type { Actor } from "../../accounts/actor";
import { checkStageOrder, stageSchema } from "../../assignments/path-input";
import { requireStudentOf } from "../../classes/access";
import { toDateColumn } from "../../classes/days";
import { db } from "../../platform/db";
import { conflict, invalid } from "../../platform/http/refusal";
import { publishStudent } from "../../students/enrollments";
import { readPath, type OwnRange, type StoredPath } from "../read-path";

export const placeChangesSchema = z
  .object({
    /** Moves the child to this stage. */
    stage: stageSchema,
    held: z.boolean(),
    placeAgain: z.boolean(),
    /** Null follows the class's path. */
    firstStage: stageSchema.nullable(),
    lastStage: stageSchema.nullable(),
    quickOff: z.boolean(),
    keepPips: z.boolean(),
  })
  .partial()
  .refine(
    ({ placeAgain, stage, held }) => !placeAgain || !(stage || held),
    "A child who is placed again cannot also be moved or held.",
  );

export type PlaceChanges = z.infer<typeof placeChangesSchema>;

/** The child's own first and last stage, as far as they change. */
function rangeChanges({ ownRange, offeredStage }: StoredPath, changes: PlaceChanges): Partial<OwnRange> {
  const { stage, firstStage, lastStage = ownRange.lastStage } = changes;
  const last = lastStage ?? offeredStage;
  const isBeyond = stage !== undefined && stage > last;
  if (isBeyond && changes.lastStage)
    throw invalid(`Stage ${stage} is after the last stage, which is ${last}.`);
  checkStageOrder(firstStage ?? null, isBeyond ? stage : last);
  return { firstStage, lastStage: isBeyond ? stage : changes.lastStage };
}

/** Null when the child stays where they are. */
function newPlace(child: StoredPath, { stage, held, placeAgain }: PlaceChanges): Place | null {
  if (placeAgain) return { ...NOT_PLACED, since: child.today };
  if (stage) return { stage, reason: "teacher", since: child.today, held: held ?? child.place.held };
  if (!held) return null;
  // The teacher holds the stage that their page shows, which may not be stored until the child's next stone.
  const shown = settlePlace(child);
  if (shown.stage === null) throw conflict("This child has no stage to hold yet. Move them to one first.");
  return { ...shown, held };
}

/** Changes only what is given. */
export async function changePlace(
  actor: Actor,
  studentId: string,
  changes: PlaceChanges,
  now = new Date(),
): Promise<void> {
  const { id } = await requireStudentOf(actor, studentId, "write");
  const child = await readPath(id, now);
  const place = newPlace(child, changes);
  const columns = {
    ...rangeChanges(child, changes),
    ...(place
      ? { ...place, since: place.since === null ? null : toDateColumn(place.since) }
      : { held: changes.held }),
  };
  const { quickOff, keepPips } = changes;
  await db().$transaction(async (tx) => {
    await tx.student.update({ where: { id }, data: { quickOff, keepPips } });
    await tx.pathPlace.createMany({ data: { studentId: id }, skipDuplicates: true });
    await tx.pathPlace.update({ where: { studentId: id }, data: { ...columns, revision: { increment: 1 } } });
  });
  await publishStudent(id);
}
