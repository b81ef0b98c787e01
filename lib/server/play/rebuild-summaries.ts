import { rebuildFactMemory } from "../path/fact-memory";
import { db, type Transaction } from "../platform/db";
import { rebuildDailyTotals } from "./daily-totals";

/** Inserting a prompt takes a shared lock on its student, so this holds back new answers and none is counted twice. */
async function lockStudents(tx: Transaction, studentIds: string[]): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Student" WHERE id = ANY(${studentIds}::uuid[]) ORDER BY id FOR UPDATE`;
}

/** Works out the daily totals and the facts' memory from the prompts again, as after a merge or a change of time zone. */
export async function rebuildSummaries(tx: Transaction, studentIds: string[]): Promise<void> {
  await lockStudents(tx, studentIds);
  await rebuildDailyTotals(tx, studentIds);
  for (const studentId of studentIds) await rebuildFactMemory(tx, studentId);
}

/** For when a prompt has been taken back. Unlike a total, a memory cannot be worked backwards. */
export async function rebuildOneFact(studentId: string, fact: number): Promise<void> {
  await db().$transaction(async (tx) => {
    await lockStudents(tx, [studentId]);
    await rebuildFactMemory(tx, studentId, fact);
  });
}
