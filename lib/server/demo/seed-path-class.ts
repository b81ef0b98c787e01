import type { Random } from "@/lib/engine/seeded";
import { checkupOfGrade } from "@/lib/path/checkups";
import { assignmentColumns } from "../assignments/assignment-input";
import { toDateColumn } from "../classes/days";
import type { Transaction } from "../platform/db";
import { rebuildSummaries } from "../play/rebuild-summaries";
import { createSampleClass, SETTLING_MS } from "./create-sample-class";
import { PathWalker, type Aptitude } from "./path-walker";
import type { SamplePathClass } from "./sample-school";
import { seedAim, seedCheckups } from "./seed-checkups";
import { storeTables } from "./store-tables";

const ATTENDANCE = 0.92;
const NO_HABIT = { weakSkills: [], habit: null };

/** Places in the list, so that the teacher is shown a child who guesses, one who has been away, and one who learns little. */
const [GUESSES, AWAY, LEARNS_LITTLE] = [4, 9, 11];

function aptitudeOf(index: number, random: Random): Aptitude {
  if (index === GUESSES) return { ...NO_HABIT, level: 1, learning: 0, accuracy: 0.2, secondsToAnswer: 1.2 };
  if (index === LEARNS_LITTLE)
    return { ...NO_HABIT, level: 4, learning: 0, accuracy: 0.85, secondsToAnswer: 12 };
  return {
    ...NO_HABIT,
    level: 1 + (index % 7),
    learning: 0.15 + 0.3 * random(),
    accuracy: 0.92 + 0.06 * random(),
    secondsToAnswer: 3 + 6 * random(),
  };
}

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
  const setting = { classId, assignmentId, timeZone, grade, minutes };
  const aptitudes = students.map((_, index) => aptitudeOf(index, random));
  const walkers = students.map(({ id }, index) => new PathWalker(id, aptitudes[index]!, setting, random));
  const leftAt = weeks.at(-3)![0]!;

  for (const lessonStart of weeks.flat()) {
    const present = walkers.filter(
      (_, index) => random() < ATTENDANCE && (index !== AWAY || lessonStart < leftAt),
    );
    await storeTables(
      tx,
      present.flatMap((walker) => walker.walk(lessonStart.getTime() + random() * SETTLING_MS)),
    );
  }
  await tx.pathDay.createMany({
    data: walkers.flatMap(({ studentId, days }) =>
      days.map((record) => ({ ...record, studentId, day: toDateColumn(record.day) })),
    ),
  });
  await tx.pathPlace.createMany({
    data: walkers.map(({ studentId, place }) => ({
      ...place,
      studentId,
      since: place.since && toDateColumn(place.since),
    })),
  });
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
