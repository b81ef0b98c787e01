import type { Actor } from "../accounts/actor";
import { db } from "../platform/db";
import type { DiceStyle } from "../generated/client";
import { missing } from "../platform/http/refusal";
import { learnersOf, type ClassLearner } from "../reports/learners";
import { authorizeReport, type ReportAccess } from "../reports/scope";

export interface PrintedStudent extends ClassLearner {
  givenName: string;
  locale: string;
  diceStyle: DiceStyle;
  createdAt: Date;
}

/** The students with these ids, or with none the whole class, by name. Checks access. */
export async function chosenStudents(
  actor: Actor,
  classId: string,
  ids: string[],
): Promise<ReportAccess & { chosen: PrintedStudent[] }> {
  const whole = await authorizeReport(actor, classId, {});
  const students = whole.students.filter(({ id }) => ids.length === 0 || ids.includes(id));
  if (students.length < new Set(ids).size) throw missing("student");
  const access = { ...whole, students, scope: { ...whole.scope, studentIds: students.map(({ id }) => id) } };
  const rows = await db().student.findMany({ where: { id: { in: access.scope.studentIds } } });
  const chosen = (await learnersOf(access)).flatMap((learner) => {
    const row = rows.find(({ id }) => id === learner.id);
    return row
      ? {
          ...learner,
          givenName: row.nickname ?? row.givenName,
          locale: row.locale ?? whole.class.locale,
          diceStyle: row.diceStyle,
          createdAt: row.createdAt,
        }
      : [];
  });
  return { ...access, chosen };
}
