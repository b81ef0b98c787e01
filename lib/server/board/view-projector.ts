import type { Actor } from "../accounts/actor";
import { classLink, classroomAddress } from "../accounts/classroom-address";
import { requireClass } from "../classes/access";
import { today } from "../classes/days";
import { db } from "../platform/db";
import { SUM_RIGHT } from "../play/total-sums";

/** The whole class sees this, so it holds nothing about any one child. */
export interface ProjectorView {
  code: string;
  address: string;
  link: string;
  paused: boolean;
  /** The class's prompts answered rightly on the first attempt today. */
  rightToday: number;
}

export async function viewProjector(actor: Actor, classId: string): Promise<ProjectorView> {
  const { code, timeZone, pausedAt } = await requireClass(actor, classId, "read");
  const [total] = await db().$queryRaw<{ right: number }[]>`
    SELECT coalesce(${SUM_RIGHT}, 0)::int AS right
    FROM "Student" student JOIN "DailyTotal" total ON total."studentId" = student.id AND total.day = ${today(timeZone)}::date
    WHERE student."classId" = ${classId}::uuid AND student."removedAt" IS NULL`;
  return {
    code,
    address: classroomAddress(),
    link: classLink(code),
    paused: pausedAt !== null,
    rightToday: total?.right ?? 0,
  };
}
