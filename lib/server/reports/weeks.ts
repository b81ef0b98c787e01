import { addDays, dayOf, isSchoolDay, type Day } from "@/lib/calendar/days";
import { NO_PARTS, pooledParts, type PartCounts } from "@/lib/reports/accuracy";
import { periodAround, splitPeriod, type Period } from "@/lib/reports/periods";
import { sum } from "@/lib/tutor/question";
import type { Actor } from "../accounts/actor";
import { calendarOf, datesOf, type ListedDate } from "../calendar/calendar-of";
import { today, toDateColumn } from "../classes/days";
import { db } from "../platform/db";
import { checkedId } from "../platform/http/ids";
import { sumsByDay, sumsByStudent } from "./daily-sums";
import { minutesPracticed, type MinutesByDay } from "./practice";
import { authorizeReport, narrowed, type ReportedStudent, type Scope } from "./scope";

/** One child's week, from Monday to Sunday. */
export interface Week extends Period {
  minutesByDay: MinutesByDay;
  days: number;
  minutes: number;
  parts: PartCounts;
}

function weekOf(period: Period, all: MinutesByDay, parts: PartCounts): Week {
  const own = Object.entries(all).filter(([day]) => period.from <= day && day <= period.to);
  const minutes = sum(own.map(([, each]) => each));
  return { ...period, parts, minutes, days: own.length, minutesByDay: Object.fromEntries(own) };
}

/** Each week of `period`, which starts on a Monday, for the scope's one child. */
export async function weeksOf(scope: Scope, period: Period): Promise<Week[]> {
  const [minutes = {}] = (await minutesPracticed(scope, period)).values();
  const sums = await sumsByDay(narrowed(scope, period));
  return splitPeriod(period, "week").map((week) => {
    const own = sums.filter(({ day }) => week.from <= day && day <= week.to);
    return weekOf(week, minutes, pooledParts(own.map(({ parts }) => parts)));
  });
}

const WEEKS_SHOWN = 6;

/** The latest weeks, oldest first. */
export async function studentWeeks(actor: Actor, classId: string, studentId: string): Promise<Week[]> {
  const { scope } = await authorizeReport(actor, classId, { student: checkedId(studentId, "student") });
  const { from, to } = periodAround(today(scope.timeZone), "week");
  return weeksOf(scope, { from: addDays(from, 7 * (1 - WEEKS_SHOWN)), to });
}

export interface ClassWeek extends Period {
  today: Day;
  /** The school days, and any other on which someone practiced. */
  days: Day[];
  daysOff: ListedDate[];
  /** `stage` is that of the child's last stone of the week. */
  students: (ReportedStudent & { week: Week; stage: number | null })[];
}

/** The week that holds `day`, or this week. */
export async function classWeek(actor: Actor, classId: string, day?: Day): Promise<ClassWeek> {
  const {
    students,
    scope,
    class: ownClass,
  } = await authorizeReport(actor, classId, {}, { withLeavers: true });
  const calendar = await calendarOf(ownClass);
  const now = today(scope.timeZone);
  const period = periodAround(day ?? now, "week");
  const minutes = await minutesPracticed(scope, period);
  const sums = await sumsByStudent(narrowed(scope, period));
  const stages = await db().pathDay.findMany({
    where: {
      studentId: { in: scope.studentIds },
      day: { gte: toDateColumn(period.from), lte: toDateColumn(period.to) },
      stage: { not: null },
    },
    select: { studentId: true, stage: true, day: true },
    orderBy: { day: "desc" },
  });
  const lastDayOf = (id: string): Day => {
    const leaver = scope.leavers.find((each) => each.id === id);
    return leaver ? dayOf(leaver.at, scope.timeZone) : period.to;
  };
  const practiced = new Set([...minutes.values()].flatMap(Object.keys));
  return {
    ...period,
    today: now,
    days: splitPeriod(period, "day")
      .map(({ from }) => from)
      .filter((each) => practiced.has(each) || isSchoolDay(each, calendar)),
    daysOff: (await datesOf(classId)).filter(
      ({ isTerm, from, to }) => !isTerm && from <= period.to && period.from <= to,
    ),
    students: students
      .filter(({ id }) => lastDayOf(id) >= period.from)
      .map((student) => ({
        ...student,
        week: weekOf(period, minutes.get(student.id) ?? {}, sums.get(student.id)?.parts ?? NO_PARTS),
        stage:
          stages.find(
            ({ studentId, day }) => studentId === student.id && day <= toDateColumn(lastDayOf(studentId)),
          )?.stage ?? null,
      })),
  };
}
