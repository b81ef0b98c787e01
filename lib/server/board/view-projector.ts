import type { Actor } from "../accounts/actor";
import { classLink, classroomAddress } from "../accounts/classroom-address";
import { requireClass } from "../classes/access";
import { today } from "../classes/days";
import { daysFinishedIn } from "../garden/class-goal";
import { prepared } from "../platform/database/prepared";
import { SUM_RIGHT } from "../play/total-sums";
import { membersSql } from "../students/membership";

/** The whole class sees this, so it holds nothing about any one child. */
export interface ProjectorView {
  code: string;
  address: string;
  link: string;
  paused: boolean;
  /** The class's prompts answered rightly on the first attempt today. */
  rightToday: number;
  /** The days that its children have finished, all told. */
  daysFinished: number;
}

const RIGHT_TODAY_SQL = `
  SELECT coalesce(${SUM_RIGHT.sql}, 0)::int AS right
  FROM ${membersSql("$1")} JOIN "DailyTotal" total ON total."studentId" = student.id AND total.day = $2`;

export async function viewProjector(actor: Actor, classId: string): Promise<ProjectorView> {
  const { code, timeZone, pausedAt } = await requireClass(actor, classId, "read");
  const [total] = await prepared<{ right: number }>("right_today", RIGHT_TODAY_SQL, [
    classId,
    today(timeZone),
  ]);
  return {
    code,
    address: classroomAddress(),
    link: classLink(code),
    paused: pausedAt !== null,
    rightToday: total?.right ?? 0,
    daysFinished: await daysFinishedIn(classId, timeZone),
  };
}
