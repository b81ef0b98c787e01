import { z } from "zod";
import { dayOf, daySchema, endOfDay } from "@/lib/calendar/days";
import { FORMS } from "@/lib/path/checkup-forms";
import { CHECKUP_LENGTH } from "@/lib/path/checkups";
import { supportsOn } from "@/lib/reports/supports";
import { MAX_CLASS_SIZE } from "@/lib/roster/types";
import type { Actor } from "../accounts/actor";
import { requireClass, requireOwnerOf } from "../classes/access";
import { toDateColumn } from "../classes/days";
import { idSchema } from "../classes/fields";
import { lockClass } from "../classes/lock";
import { db } from "../platform/db";
import { invalid, missing } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { studentsIn } from "../students/membership";
import { kindSchema } from "./give-checkup";

const RIGHT = `The number right is a whole number from 0 to ${CHECKUP_LENGTH}.`;
const SECONDS = "A time is from 5 seconds to an hour.";
const FORM = `The form is a number from 1 to ${FORMS}.`;

export const paperSchema = z.object({
  kind: kindSchema,
  day: daySchema,
  form: z.int(FORM).min(1, FORM).max(FORMS, FORM).nullish(),
  results: z
    .array(
      z.object({
        studentId: idSchema,
        right: z.int(RIGHT).min(0, RIGHT).max(CHECKUP_LENGTH, RIGHT),
        seconds: z.int(SECONDS).min(5, SECONDS).max(3600, SECONDS).nullish(),
      }),
    )
    .min(1, "Type in at least one result.")
    .max(MAX_CLASS_SIZE)
    .refine(
      (all) => new Set(all.map(({ studentId }) => studentId)).size === all.length,
      "A student is listed twice.",
    ),
});

/** A second paper result for the same child, checkup and day replaces the first, which mends a typing slip. */
export async function enterPaperResults(
  actor: Actor,
  classId: string,
  { kind, day, form, results }: z.infer<typeof paperSchema>,
  now = new Date(),
): Promise<void> {
  const { timeZone } = await requireClass(actor, classId, "write");
  if (day > dayOf(now, timeZone)) throw invalid("That day has not come yet.");
  // As late in its day as can be, so that it counts for a checkup that was given on that day.
  const at = new Date(Math.min(now.getTime(), endOfDay(day, timeZone).getTime() - 1));
  const ids = results.map(({ studentId }) => studentId);
  const sheet = { kind, day: toDateColumn(day), paper: true };
  await db().$transaction(async (tx) => {
    await lockClass(tx, classId);
    const students = await studentsIn(tx, classId, ids);
    const data = results.map(({ studentId, right, seconds }) => {
      const student = students.find(({ id }) => id === studentId);
      if (!student) throw missing("student");
      const times = { startedAt: at, finishedAt: at, milliseconds: seconds && seconds * 1000 };
      return { ...sheet, ...times, studentId, form, right, supports: supportsOn(student) };
    });
    await tx.checkupResult.deleteMany({ where: { ...sheet, studentId: { in: ids } } });
    await tx.checkupResult.createMany({ data });
  });
  await publish(`class:${classId}`);
}

/** For a result that is not the child's own work, or was typed in by mistake. */
export async function deleteResult(actor: Actor, resultId: string): Promise<void> {
  const student = await requireOwnerOf(actor, "result", resultId, (where) =>
    db().checkupResult.findUnique({ where }),
  );
  await db().checkupResult.deleteMany({ where: { id: resultId } });
  await publish(`student:${student.id}`);
}
