import type { StudentActor, TeacherActor } from "../accounts/actor";
import { studentGrowth } from "../checkups/student-growth";
import { viewHome } from "../home/view-home";
import { db } from "../platform/db";
import { replayTable } from "../play/replay-table";
import { viewTable } from "../play/view-table";
import { classDashboard } from "../reports/class-dashboard";
import { listPrompts } from "../reports/list-prompts";
import { studentReport } from "../reports/student-report";

/** The month in which a fixture's school played, so that what it shows does not depend on today. */
const FIXTURE_MONTH = { from: "2026-03-01", to: "2026-03-31" };

const expiresAt = (): Date => new Date(Date.now() + 3_600_000);

export async function actorOfStudent({
  id,
  classId,
}: {
  id: string;
  classId: string;
}): Promise<StudentActor> {
  const session = await db().session.create({ data: { studentId: id, expiresAt: expiresAt() } });
  return { role: "student", id, classId, classIds: [classId], sessionId: session.id };
}

/** The figure above each fact's prompts. */
async function countsByFact(teacher: TeacherActor, classId: string, student: string): Promise<object> {
  const counts = [];
  for (const { fact } of await db().factMemory.findMany({ where: { studentId: student } })) {
    const { count } = await listPrompts(teacher, classId, { ...FIXTURE_MONTH, student, fact });
    counts.push([fact, count] as const);
  }
  return Object.fromEntries(counts);
}

/** The figures and games that a school with one teacher and one class shows, as plain JSON. */
export async function observeSchool(): Promise<unknown> {
  const { id, isAdmin } = await db().teacher.findFirstOrThrow();
  const session = await db().session.create({ data: { teacherId: id, expiresAt: expiresAt() } });
  const teacher: TeacherActor = { role: "teacher", id, isAdmin, sessionId: session.id };
  const { id: classId } = await db().class.findFirstOrThrow();
  const dashboard = await classDashboard(teacher, classId, FIXTURE_MONTH);

  const students = [];
  for (const { id, name, parts } of dashboard.students) {
    const { kinds, misses } = await studentReport(teacher, classId, id, FIXTURE_MONTH);
    const actor = await actorOfStudent({ id, classId });
    const games = [];
    for (const { table } of await db().seat.findMany({
      where: { studentId: id },
      include: { table: true },
      orderBy: { tableId: "asc" },
    })) {
      const { status, board, prompt } = await viewTable(actor, table.id);
      games.push({
        status,
        steps: (await replayTable(table)).length,
        dice: board.dice.join(" "),
        totals: board.totals,
        prompt: prompt && { number: prompt.number, kind: prompt.asked.kind, tries: prompt.tries },
      });
    }
    const { character, garden } = await viewHome(actor);
    const { results, aims, notes, supports } = await studentGrowth(teacher, classId, id);
    students.push({
      growth: { results, aims, notes, supports },
      character,
      garden: { parts: garden.parts, waiting: garden.waiting },
      name,
      parts,
      kinds: Object.fromEntries(kinds),
      facts: await countsByFact(teacher, classId, id),
      misses: misses.map(({ answers }) => answers),
      games,
    });
  }
  return JSON.parse(JSON.stringify({ parts: dashboard.parts, students }));
}
