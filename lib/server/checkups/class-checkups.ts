import { dayOf, type Day } from "@/lib/calendar/days";
import { CHECKUP_KINDS, checkupOfGrade, type CheckupKind } from "@/lib/path/checkups";
import { progressOf, type Aim, type AimProgress } from "@/lib/reports/aims";
import { columnsOf, type Column } from "@/lib/reports/before-and-after";
import type { GivenCheckup } from "@/lib/reports/occasions";
import type { Actor } from "../accounts/actor";
import { authorizeReport, type ReportedStudent } from "../reports/scope";
import { checkupsOfClass, readGrowth, type Growth } from "./stored";

export interface ListedAim extends AimProgress {
  aim: Aim;
  student: ReportedStudent;
}

export function aimsOf(students: ReportedStudent[], growth: Map<string, Growth>): ListedAim[] {
  return students.flatMap((student) => {
    const { aims = [], results = [] } = growth.get(student.id) ?? {};
    return aims.map((aim) => ({ aim, student, ...progressOf(aim, results) }));
  });
}

export interface ClassCheckups {
  today: Day;
  students: ReportedStudent[];
  /** With the children who have left, whose results from before then stay. */
  everyone: ReportedStudent[];
  /** Those that are open or still to come. */
  running: GivenCheckup[];
  /** Each checkup that has something to show, with its columns. */
  taken: { kind: CheckupKind; columns: Column[] }[];
  /** The one given or taken most lately, or else the usual one for the grade. */
  usualKind: CheckupKind;
  aims: ListedAim[];
}

export async function classCheckups(actor: Actor, classId: string, now = new Date()): Promise<ClassCheckups> {
  const {
    students: everyone,
    members,
    scope,
    class: ownClass,
  } = await authorizeReport(actor, classId, {}, { withLeavers: true });
  const students = everyone.filter(({ id }) => !scope.leavers.some((leaver) => leaver.id === id));
  const { timeZone } = scope;
  const today = dayOf(now, timeZone);
  const checkups = await checkupsOfClass(classId);
  const growth = await readGrowth(scope.studentIds, { today, timeZone });
  const taken = CHECKUP_KINDS.map((kind) => {
    const isOfKind = (each: { kind: CheckupKind }): boolean => each.kind === kind;
    const takers = members.map((member) => ({
      id: member.id,
      joinedAt: member.joinedAt.getTime(),
      leftAt: member.leftAt?.getTime(),
      results:
        growth
          .get(member.id)
          ?.results.filter(isOfKind)
          .filter(({ startedAt }) => startedAt <= (member.leftAt?.getTime() ?? Infinity)) ?? [],
    }));
    return { kind, columns: columnsOf(checkups.filter(isOfKind), takers, { now: now.getTime(), timeZone }) };
  }).filter(({ columns }) => columns.length > 0);
  const lastDay = ({ columns }: (typeof taken)[number]): Day => columns.at(-1)?.day ?? "";
  const latest = taken.toSorted((a, b) => lastDay(b).localeCompare(lastDay(a)))[0];
  return {
    ...{ today, students, everyone, taken },
    running: checkups.filter(({ stoppedAt, closesOn }) => stoppedAt === null && (closesOn ?? today) >= today),
    usualKind: latest?.kind ?? checkupOfGrade(ownClass.grade),
    aims: aimsOf(students, growth),
  };
}
