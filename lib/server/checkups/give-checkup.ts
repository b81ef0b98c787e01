import { z } from "zod";
import { dayOf, daySchema, type Day } from "@/lib/calendar/days";
import { CHECKUP_KINDS } from "@/lib/path/checkups";
import { closingDay, DAYS_OPEN, usualSeasonDays } from "@/lib/reports/occasions";
import { SEASONS, type Season } from "@/lib/reports/seasons";
import { MAX_CLASS_SIZE } from "@/lib/roster/types";
import { asTeacher, type Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { toDateColumn } from "../classes/days";
import { idSchema } from "../classes/fields";
import { lockClass } from "../classes/lock";
import { db } from "../platform/db";
import { checkedId } from "../platform/http/ids";
import { conflict, invalid, missing } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { studentsIn } from "../students/membership";

const MOST_CHECKUPS = 1000;

export const kindSchema = z.enum(CHECKUP_KINDS, "Choose one of the six checkups.");

export const giveSchema = z.object({
  kind: kindSchema,
  when: z.enum(["now", "weekly", "seasons"], "Choose now, weekly or seasons.").default("now"),
  /** The first day of each. Null leaves a season out, and one that is not named takes its usual day. */
  seasons: z.partialRecord(z.enum(SEASONS), daySchema.nullable()).optional(),
  /** Null for the whole class. */
  studentIds: z.array(idSchema).min(1, "Choose at least one student.").max(MAX_CLASS_SIZE).nullish(),
});

type Giving = z.infer<typeof giveSchema>;

function datesOf(
  { when, seasons }: Giving,
  today: Day,
): { opensOn: Day; closesOn: Day | null; season?: Season }[] {
  if (when !== "seasons")
    return [{ opensOn: today, closesOn: when === "now" ? closingDay(today, DAYS_OPEN.now) : null }];
  const days = { ...usualSeasonDays(today), ...seasons };
  const dates = SEASONS.flatMap((season) => {
    const opensOn = days[season];
    return opensOn ? { season, opensOn, closesOn: closingDay(opensOn, DAYS_OPEN.season) } : [];
  });
  const past = dates.find(({ opensOn }) => opensOn < today);
  if (past) throw invalid(`The day for ${past.season} has passed. Choose today or later, or leave it empty.`);
  if (dates.length === 0) throw invalid("Choose a day for at least one season.");
  return dates;
}

export async function giveCheckup(
  actor: Actor,
  classId: string,
  giving: Giving,
  now = new Date(),
): Promise<{ ids: string[] }> {
  const { timeZone, archivedAt } = await requireClass(actor, classId, "write");
  if (archivedAt) throw conflict("This class is archived. Bring it back first.");
  const dates = datesOf(giving, dayOf(now, timeZone));
  const chosen = [...new Set(giving.studentIds)];
  const ids = await db().$transaction(async (tx) => {
    await lockClass(tx, classId);
    if ((await studentsIn(tx, classId, chosen)).length < chosen.length) throw missing("student");
    if ((await tx.checkup.count({ where: { classId } })) >= MOST_CHECKUPS)
      throw conflict(`A class can be given at most ${MOST_CHECKUPS} checkups.`);
    const made = await tx.checkup.createManyAndReturn({
      data: dates.map(({ opensOn, closesOn, season }) => ({
        ...{ classId, season, kind: giving.kind, wholeClass: chosen.length === 0, createdAt: now },
        opensOn: toDateColumn(opensOn),
        closesOn: closesOn === null ? null : toDateColumn(closesOn),
      })),
    });
    await tx.checkupStudent.createMany({
      data: made.flatMap(({ id }) => chosen.map((studentId) => ({ checkupId: id, studentId }))),
    });
    return made.map(({ id }) => id);
  });
  await publish(`class:${classId}`);
  return { ids };
}

/** No more children are asked for it. Its results stay. */
export async function stopCheckup(actor: Actor, checkupId: string, now = new Date()): Promise<void> {
  const teachers = { some: { teacherId: asTeacher(actor).id } };
  const checkup = await db().checkup.findFirst({
    where: { id: checkedId(checkupId, "checkup"), class: { teachers } },
  });
  if (!checkup) throw missing("checkup");
  await requireClass(actor, checkup.classId, "write");
  await db().checkup.updateMany({ where: { id: checkup.id, stoppedAt: null }, data: { stoppedAt: now } });
  await publish(`class:${checkup.classId}`);
}
