// The settings of the assignment that is the path.
import { z } from "zod";
import { KINDERGARTEN, PATH_MINUTES, rangeOfGrade } from "@/lib/path/child";
import { LAST_STAGE } from "@/lib/tutor/stages";
import { classFields } from "../classes/fields";
import type { Assignment, AssignmentStudent } from "../generated/client";
import { db, type Transaction } from "../platform/db";
import { conflict, invalid } from "../platform/http/refusal";

export const PATH_TITLE = "The path";

const STAGE_RANGE = `Choose a stage from 1 to ${LAST_STAGE}.`;
export const stageSchema = z.int(STAGE_RANGE).min(1, STAGE_RANGE).max(LAST_STAGE, STAGE_RANGE);

export const pathFields = {
  /** True for the path, in place of a game and its amount. */
  path: z.boolean().optional(),
  minutes: z.literal(PATH_MINUTES, "Choose 5, 10 or 15 minutes a day.").nullish(),
  /** Stored on the class. */
  grade: classFields.grade.optional(),
  /** Where placement begins, and the last stage offered. Null follows the grade. */
  firstStage: stageSchema.nullish(),
  lastStage: stageSchema.nullish(),
};

/** A first stage that only follows the grade gives way to an earlier last stage, so only a chosen one can be wrong. */
export function checkStageOrder(firstStage: number | null, lastStage: number): void {
  if (firstStage !== null && firstStage > lastStage) {
    throw invalid(
      `Placement cannot begin at stage ${firstStage}, after the last stage, which is ${lastStage}.`,
    );
  }
}

/** Stores the grade if one is given, and checks the path's stages against the class's grade. Kindergartners are read to. */
export async function applyGrade(
  tx: Transaction,
  id: string,
  grade: number | null | undefined,
  { firstStage, lastStage }: Pick<Assignment, "firstStage" | "lastStage">,
): Promise<void> {
  if (grade === KINDERGARTEN) {
    // Only on becoming a kindergarten, so that a teacher's later choice for a child stays.
    const becomes = { OR: [{ grade: null }, { grade: { not: grade } }] };
    await tx.student.updateMany({
      where: { enrollments: { some: { classId: id, leftAt: null, class: becomes } } },
      data: { readAloud: "always" },
    });
  }
  const ownClass = await tx.class.update({ where: { id }, data: { grade }, select: { grade: true } });
  checkStageOrder(firstStage, lastStage ?? rangeOfGrade(ownClass.grade).lastStage);
}

/** The class's one path that is not closed. To rely on there being none, lock the class first. */
export function currentPath(
  tx: Transaction,
  classId: string,
): Promise<(Assignment & { students: AssignmentStudent[] }) | null> {
  return tx.assignment.findFirst({
    where: { classId, minutes: { not: null }, closedAt: null },
    include: { students: true },
  });
}

/** The caller has checked access. */
export async function isOnPath(classId: string): Promise<boolean> {
  return (await currentPath(db(), classId)) !== null;
}

export async function refuseSecondPath(tx: Transaction, classId: string): Promise<void> {
  if (await currentPath(tx, classId)) {
    throw conflict(
      "That class is already on the path, and can have only one. Edit that one, or close it first.",
    );
  }
}
