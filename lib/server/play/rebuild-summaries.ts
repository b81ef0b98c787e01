import { rebuildFactMemory } from "../path/fact-memory";
import type { Transaction } from "../platform/db";
import { rebuildDailyTotals } from "./daily-totals";

/** Works out the daily totals and the facts' memory from the prompts again, as after a merge or a change of time zone. */
export async function rebuildSummaries(tx: Transaction, studentIds: string[]): Promise<void> {
  // Inserting a prompt takes a shared lock on its student, so this lock holds back new answers and none is counted
  // twice.
  await tx.$executeRaw`SELECT FROM "Student" WHERE id = ANY(${studentIds}::uuid[]) ORDER BY id FOR UPDATE`;
  await rebuildDailyTotals(tx, studentIds);
  for (const studentId of studentIds) await rebuildFactMemory(tx, studentId);
}
