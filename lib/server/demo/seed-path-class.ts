import type { Random } from "@/lib/engine/seeded";
import { assignmentColumns } from "../assignments/assignment-input";
import { toDateColumn } from "../classes/days";
import type { Transaction } from "../platform/db";
import { rebuildSummaries } from "../play/rebuild-summaries";
import { createSampleClass, SETTLING_MS } from "./create-sample-class";
import { PathWalker, type Aptitude } from "./path-walker";
import type { SamplePathClass } from "./sample-school";
import { storeTables } from "./store-tables";

const ATTENDANCE = 0.92;
const NO_HABIT = { weakSkills: [], habit: null };

/** The place in the list decides who guesses and who learns little, so that the teacher is shown one of each. */
function aptitudeOf(index: number, random: Random): Aptitude {
  if (index === 4) return { ...NO_HABIT, level: 1, learning: 0, accuracy: 0.2, secondsToAnswer: 1.2 };
  if (index === 11) return { ...NO_HABIT, level: 4, learning: 0, accuracy: 0.85, secondsToAnswer: 12 };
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
  const { classId, timeZone, createdAt, students, weeks } = await createSampleClass(
    tx,
    teacherId,
    sample,
    sample.weeks,
  );
  const { id: assignmentId } = await tx.assignment.create({
    data: { ...assignmentColumns({ path: true, minutes }), classId, createdAt },
  });
  const setting = { classId, assignmentId, timeZone, grade, minutes };
  const walkers = students.map(
    ({ id }, index) => new PathWalker(id, aptitudeOf(index, random), setting, random),
  );

  for (const lessonStart of weeks.flat()) {
    const present = walkers.filter(() => random() < ATTENDANCE);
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
  await rebuildSummaries(
    tx,
    students.map(({ id }) => id),
  );
}
