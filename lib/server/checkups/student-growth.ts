import { dayOf, type Day } from "@/lib/calendar/days";
import { checkupOfGrade, type CheckupKind } from "@/lib/path/checkups";
import { supportsOn, type Support } from "@/lib/reports/supports";
import type { Actor } from "../accounts/actor";
import { db } from "../platform/db";
import { checkedId } from "../platform/http/ids";
import { authorizeReport, type ReportedStudent } from "../reports/scope";
import { notesOn, type DatedNote } from "./notes";
import { readGrowth, type Growth } from "./stored";

export interface StudentGrowth extends Growth {
  student: ReportedStudent;
  today: Day;
  notes: DatedNote[];
  supports: Support[];
  /** The one that the child took last, or else the usual one for the grade. */
  usualKind: CheckupKind;
}

export async function studentGrowth(
  actor: Actor,
  classId: string,
  studentId: string,
  now = new Date(),
): Promise<StudentGrowth> {
  const id = checkedId(studentId, "student");
  const { students, class: ownClass } = await authorizeReport(actor, classId, { student: id });
  const { timeZone } = ownClass;
  const today = dayOf(now, timeZone);
  const { results = [], aims = [] } = (await readGrowth([id], { today, timeZone })).get(id) ?? {};
  return {
    ...{ student: students[0]!, today, results, aims },
    notes: await notesOn(id),
    supports: supportsOn(await db().student.findUniqueOrThrow({ where: { id } })),
    usualKind: results.at(-1)?.kind ?? checkupOfGrade(ownClass.grade),
  };
}
