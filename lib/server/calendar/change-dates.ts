import { z } from "zod";
import { daysBetween, daySchema } from "@/lib/calendar/days";
import { asTeacher, type Actor } from "../accounts/actor";
import { asAdmin } from "../accounts/staff";
import { requireClass } from "../classes/access";
import { toDateColumn, today } from "../classes/days";
import { lineSchema } from "../classes/fields";
import { db } from "../platform/db";
import { checkedId } from "../platform/http/ids";
import { conflict, invalid, missing } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { usualTimeZone } from "../school/usual-time-zone";

const MOST_DATES = 500;
const LONGEST_DAYS = 366;

export const dateSchema = z
  .object({
    name: lineSchema("A name", 60).default(""),
    from: daySchema,
    /** Left out for one day. */
    to: daySchema.nullish(),
    isTerm: z.boolean().default(false),
  })
  .transform((date) => ({ ...date, to: date.to ?? date.from }))
  .refine(({ from, to }) => from <= to, "The last day is before the first.")
  .refine(
    ({ from, to }) => daysBetween(from, to) < LONGEST_DAYS,
    "That is longer than a year. Check the dates.",
  );

/** With a null `classId`, for the whole school. */
export async function addDate(
  actor: Actor,
  classId: string | null,
  { from, to, name, isTerm }: z.infer<typeof dateSchema>,
): Promise<{ id: string }> {
  if (classId === null) asAdmin(actor);
  const timeZone =
    classId === null ? await usualTimeZone() : (await requireClass(actor, classId, "write")).timeZone;
  if (isTerm && classId) throw invalid("Terms are the school’s. A class can add its own days off.");
  if ((await db().schoolDate.count({ where: { classId } })) >= MOST_DATES)
    throw conflict(`A calendar holds ${MOST_DATES} entries. Delete some of earlier years first.`);
  const days = { from: toDateColumn(from), to: toDateColumn(to), enteredOn: toDateColumn(today(timeZone)) };
  const made = await db().schoolDate.create({
    data: { classId, name, isTerm, ...days },
    select: { id: true },
  });
  // Open pages of other classes follow at their next refresh, within seconds.
  if (classId) await publish(`class:${classId}`);
  return made;
}

export async function deleteDate(actor: Actor, dateId: string): Promise<void> {
  const teachers = { some: { teacherId: asTeacher(actor).id } };
  const where = { id: checkedId(dateId, "date"), OR: [{ classId: null }, { class: { teachers } }] };
  const date = await db().schoolDate.findFirst({ where });
  if (!date) throw missing("date");
  if (date.classId) await requireClass(actor, date.classId, "write");
  else asAdmin(actor);
  await db().schoolDate.deleteMany({ where: { id: date.id } });
  if (date.classId) await publish(`class:${date.classId}`);
}
