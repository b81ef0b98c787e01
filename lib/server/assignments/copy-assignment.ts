import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { today } from "../classes/days";
import { requireClass } from "../classes/access";
import { idSchema } from "../classes/fields";
import { lockClass } from "../classes/lock";
import { db } from "../platform/db";
import { conflict } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { studentsIn } from "../students/membership";
import { requireAssignment } from "./access";
import { MAX_TITLE_LENGTH, type AssignmentInput } from "./assignment-input";
import { insertAssignment } from "./create-assignment";
import { pathFields, refuseSecondPath } from "./path-input";

export const copyAssignmentSchema = z.object({ classId: idSchema });

async function stillInClass(classId: string, studentIds: string[]): Promise<string[]> {
  const left = await studentsIn(db(), classId, studentIds);
  if (left.length === 0) {
    throw conflict(
      "None of the students it was for is still in this class, so a copy would be for nobody. Choose other students under Edit, or make a new assignment.",
    );
  }
  return left.map(({ id }) => id);
}

/** Dates that have passed are dropped. In another class the copy is for everyone. */
export async function copyAssignment(
  actor: Actor,
  assignmentId: string,
  classId: string,
): Promise<{ id: string }> {
  const source = await requireAssignment(actor, assignmentId, "read");
  const now = today((await requireClass(actor, classId, "write")).timeZone);
  const studentIds =
    source.classId === classId && source.studentIds ? await stillInClass(classId, source.studentIds) : null;
  const marked = `${source.title} (copy)`;
  const { minutes, firstStage, lastStage, title, ...game } = source;
  const work: AssignmentInput =
    minutes === null
      ? {
          ...game,
          title: source.classId === classId && marked.length <= MAX_TITLE_LENGTH ? marked : title,
          dueOn: source.dueOn && source.dueOn >= now ? source.dueOn : null,
        }
      : { path: true, title, minutes: pathFields.minutes.parse(minutes), firstStage, lastStage };
  const startsOn = source.startsOn && source.startsOn >= now ? source.startsOn : null;
  const copy = await db().$transaction(async (tx) => {
    await lockClass(tx, classId);
    if (work.path) await refuseSecondPath(tx, classId);
    return insertAssignment(tx, classId, { ...work, studentIds, startsOn });
  });
  await publish(`class:${classId}`);
  return copy;
}
