import type { Random } from "@/lib/engine/seeded";
import { checkupOfGrade } from "@/lib/path/checkups";
import { assignmentColumns } from "../assignments/assignment-input";
import type { Transaction } from "../platform/db";
import { rebuildSummaries } from "../play/rebuild-summaries";
import { createSampleClass } from "./create-sample-class";
import type { SamplePathClass } from "./sample-school";
import { LEARNS_LITTLE, sampleWalk } from "./sample-walk";
import { seedAim, seedCheckups } from "./seed-checkups";
import { storePaths, storeTables } from "./store-tables";

export async function seedPathClass(
  tx: Transaction,
  teacherId: string,
  sample: SamplePathClass,
  random: Random,
): Promise<void> {
  const { grade, minutes } = sample;
  const created = await createSampleClass(tx, teacherId, sample, sample.weeks);
  const { classId, timeZone, createdAt, students, weeks } = created;
  const { id: assignmentId } = await tx.assignment.create({
    data: { ...assignmentColumns({ path: true, minutes }), classId, createdAt },
  });
  const setting = { classId, assignmentId, grade, minutes };
  const walkers = [];
  for (const [index, { id }] of students.entries()) {
    const { tables, ...walker } = sampleWalk(id, index, setting, weeks.flat(), timeZone);
    await storeTables(tx, tables);
    walkers.push(walker);
  }
  const aptitudes = walkers.map(({ aptitude }) => aptitude);
  await storePaths(tx, walkers);
  const strengthOf = (index: number, later: boolean): number | null => {
    if (index === LEARNS_LITTLE) return null;
    const { level, learning, accuracy } = aptitudes[index]!;
    return accuracy * (0.3 + 0.07 * level + (later ? learning : 0));
  };
  await seedCheckups(tx, created, checkupOfGrade(grade), strengthOf, random);
  await seedAim(tx, created, students[LEARNS_LITTLE]!, checkupOfGrade(grade), random);
  await rebuildSummaries(
    tx,
    students.map(({ id }) => id),
  );
}
