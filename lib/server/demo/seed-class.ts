import { pick, seededRandom, type Random } from "@/lib/engine/seeded";
import { FREE_PLAY_PRESETS, presetOf } from "@/lib/games";
import { checkupOfGrade } from "@/lib/path/checkups";
import type { Transaction } from "../platform/db";
import type { Assignment, Student } from "../generated/client";
import type { TableSpec } from "../play/create-table";
import { rebuildSummaries } from "../play/rebuild-summaries";
import { createSampleClass, SETTLING_MS } from "./create-sample-class";
import type { Ability } from "./sample-child";
import type { SampleClass } from "./sample-school";
import { seedCheckups } from "./seed-checkups";
import { simulateTable, type SimulatedTable } from "./simulate-table";
import { storeTables } from "./store-tables";

interface Child {
  student: Student;
  /** In the first week. It grows with each week after. */
  ability: Ability;
  attendance: number;
}

/** The place in the list decides who has a difficulty, is weak, is slow or is often away, so every class has some of each. */
function childOf(student: Student, index: number, sample: SampleClass, random: Random): Child {
  const difficulty =
    index % 2 === 1 ? sample.difficulties[Math.floor(index / 2) % sample.difficulties.length] : undefined;
  const accuracy = index % 7 === 3 ? 0.5 + 0.1 * random() : 0.78 + 0.19 * random();
  const secondsToAnswer = 3 + 20 * (1 - accuracy) + (index % 6 === 0 ? 7 : 2) * random();
  const ability = {
    accuracy,
    secondsToAnswer,
    weakSkills: difficulty?.weakSkills ?? [],
    habit: difficulty?.habit ?? null,
  };
  return { student, ability, attendance: index % 9 === 5 ? 0.5 : 0.92 };
}

function abilityIn(week: number, { ability }: Child): Ability {
  return {
    ...ability,
    accuracy: 1 - (1 - ability.accuracy) * 0.92 ** week,
    secondsToAnswer: ability.secondsToAnswer * 0.96 ** week,
  };
}

function playDay(
  children: Child[],
  assignment: Assignment,
  week: number,
  lessonStart: Date,
  random: Random,
): SimulatedTable[] {
  const { classId, id: assignmentId, game, rules } = assignment;
  return children
    .filter(({ attendance }) => random() < attendance)
    .map((child) => {
      const free =
        random() < 0.1 &&
        pick(
          FREE_PLAY_PRESETS.filter((preset) => preset.game === game),
          random,
        );
      const work = free ? { game, rules: free.rules } : { game, rules, assignmentId };
      const spec: TableSpec = {
        ...work,
        classId,
        seating: random() < 0.15 ? "bot" : "solo",
        studentIds: [child.student.id],
      };
      return simulateTable(
        spec,
        [abilityIn(week, child)],
        lessonStart.getTime() + random() * SETTLING_MS,
        random,
      );
    });
}

export async function seedClass(
  tx: Transaction,
  teacherId: string,
  sample: SampleClass,
  random: Random,
): Promise<void> {
  const created = await createSampleClass(tx, teacherId, sample, sample.weeklyPresets.length);
  const { classId, timeZone, students, firstDay, weeks } = created;
  const children = students.map((student, index) => childOf(student, index, sample, random));

  for (const [week, preset] of sample.weeklyPresets.flatMap((id) => presetOf(id) ?? []).entries()) {
    const startsOn = firstDay.add({ weeks: week });
    const isLast = week === sample.weeklyPresets.length - 1;
    const assignment = await tx.assignment.create({
      data: {
        classId,
        title: `Week ${week + 1}: ${preset.name}`,
        game: preset.game,
        preset: preset.id,
        rules: preset.rules,
        games: isLast ? 4 : 3,
        startsOn: startsOn.toDate("UTC"),
        dueOn: startsOn.add({ days: 6 }).toDate("UTC"),
        createdAt: startsOn.toDate(timeZone),
        closedAt: isLast ? null : startsOn.add({ weeks: 1 }).toDate(timeZone),
      },
    });
    for (const lessonStart of weeks[week] ?? [])
      await storeTables(tx, playDay(children, assignment, week, lessonStart, random));
  }
  const strengthOf = (index: number, later: boolean): number =>
    children[index]!.ability.accuracy * (later ? 0.85 : 0.7);
  await seedCheckups(tx, created, checkupOfGrade(sample.grade), strengthOf, seededRandom(sample.grade));
  await rebuildSummaries(
    tx,
    students.map(({ id }) => id),
  );
}
