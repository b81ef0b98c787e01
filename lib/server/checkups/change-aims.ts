import { z } from "zod";
import { dayOf, daySchema } from "@/lib/calendar/days";
import { CHECKUP_LENGTH } from "@/lib/path/checkups";
import { MEASURES } from "@/lib/reports/results";
import type { Actor } from "../accounts/actor";
import { requireOwnerOf, requireStudentOf } from "../classes/access";
import { toDateColumn } from "../classes/days";
import type { Aim } from "../generated/client";
import { db } from "../platform/db";
import { conflict, invalid } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { kindSchema } from "./give-checkup";

const MOST_AIMS = 50;
const HIGHEST_TARGET = { right: CHECKUP_LENGTH, perMinute: 100 };

export const aimSchema = z
  .object({
    kind: kindSchema,
    measure: z.enum(MEASURES, "The measure is “right” or “perMinute”.").default("right"),
    target: z.int("The target is a whole number.").min(1, "The target is at least 1."),
    startsOn: daySchema.nullish(),
    dueOn: daySchema,
  })
  .refine(({ measure, target }) => target <= HIGHEST_TARGET[measure], {
    error: `The target is at most ${HIGHEST_TARGET.right} right, or ${HIGHEST_TARGET.perMinute} a minute.`,
  })
  .refine(
    ({ startsOn, dueOn }) => !startsOn || startsOn < dueOn,
    "The aim’s date must come after its start.",
  );

type AimInput = z.infer<typeof aimSchema>;

function columnsOf({
  startsOn,
  dueOn,
  ...aim
}: AimInput): Omit<Aim, "id" | "studentId" | "teacherId" | "createdAt"> {
  return { ...aim, startsOn: startsOn ? toDateColumn(startsOn) : null, dueOn: toDateColumn(dueOn) };
}

export async function setAim(
  actor: Actor,
  studentId: string,
  aim: AimInput,
  now = new Date(),
): Promise<{ id: string }> {
  const student = await requireStudentOf(actor, studentId, "write");
  if (aim.dueOn <= dayOf(now, student.class.timeZone)) throw invalid("Choose a date after today.");
  if ((await db().aim.count({ where: { studentId } })) >= MOST_AIMS)
    throw conflict(`A child can have at most ${MOST_AIMS} aims. Delete an old one first.`);
  const made = await db().aim.create({
    data: { ...columnsOf(aim), studentId, teacherId: actor.id, createdAt: now },
    select: { id: true },
  });
  await publish(`student:${studentId}`);
  return made;
}

const findAim = (where: { id: string }): Promise<Aim | null> => db().aim.findUnique({ where });

export async function changeAim(actor: Actor, aimId: string, aim: AimInput): Promise<void> {
  const student = await requireOwnerOf(actor, "aim", aimId, findAim);
  await db().aim.updateMany({ where: { id: aimId }, data: columnsOf(aim) });
  await publish(`student:${student.id}`);
}

/** The child's results and notes stay. */
export async function deleteAim(actor: Actor, aimId: string): Promise<void> {
  const student = await requireOwnerOf(actor, "aim", aimId, findAim);
  await db().aim.deleteMany({ where: { id: aimId } });
  await publish(`student:${student.id}`);
}
