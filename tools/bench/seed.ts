// The benchmark's made-up school: one class that is played through the engine, and copies of it.
import { addDays, startOfDay } from "@/lib/calendar/days";
import { seededRandom } from "@/lib/engine/seeded";
import { presetOf } from "@/lib/games";
import { CHARACTERS } from "@/lib/garden/characters";
import { checkupOfGrade } from "@/lib/path/checkups";
import { hashPassword } from "@/lib/server/accounts/passwords";
import { newPictures } from "@/lib/server/accounts/pictures";
import { assignmentColumns } from "@/lib/server/assignments/assignment-input";
import { today, toDateColumn } from "@/lib/server/classes/days";
import { PathWalker } from "@/lib/server/demo/path-walker";
import { seedCheckups } from "@/lib/server/demo/seed-checkups";
import { simulateTable } from "@/lib/server/demo/simulate-table";
import { storePaths, storeTables } from "@/lib/server/demo/store-tables";
import { tendGardens } from "@/lib/server/garden/tend-garden";
import type { Student } from "@/lib/server/generated/client";
import { db } from "@/lib/server/platform/db";
import { rebuildSummaries } from "@/lib/server/play/rebuild-summaries";
import { copyRows, inAnotherClass, PLAY_MODELS, weeksEarlier } from "./copy-rows";

export const CLASS_SIZE = 30;
export const PASSWORD = "made-up password";
export const FIRST_CODE = "BENCH";

/** Every class has the first one's paths, totals and gardens. Only with `allPlayed` do they have its games too. */
export const SIZES = {
  week: { weeks: 1, classes: 20, allPlayed: false },
  year: { weeks: 36, classes: 20, allPlayed: false },
  school: { weeks: 1, classes: 90, allPlayed: false },
  tenfold: { weeks: 36, classes: 10, allPlayed: true },
};

export type Size = keyof typeof SIZES;

const TIME_ZONE = "America/Chicago";
const GRADE = 3;
const MINUTES = 5;
const ASSIGNED_GAMES = 3;
const ABILITY = { accuracy: 0.9, weakSkills: [], habit: null, secondsToAnswer: 6 };
const HOUR_MS = 3_600_000;

const CLASS_MODELS = ["Teacher", "Class", "ClassTeacher", "Student", "Enrollment", "Assignment"];
const SUMMARY_MODELS = [
  "DailyTotal",
  "FactMemory",
  "PathDay",
  "PathPlace",
  "Garden",
  "Present",
  "Checkup",
  "CheckupResult",
];

interface FirstClass {
  classId: string;
  pathId: string;
  students: Student[];
}

const daysAgo = (days: number): string => addDays(today(TIME_ZONE), -days);
const lessonOn = (day: string): Date => new Date(startOfDay(day, TIME_ZONE).getTime() + 10 * HOUR_MS);

async function seedClass(createdAt: Date): Promise<FirstClass> {
  const teacher = {
    email: "teacher@bench.example",
    name: "Teacher",
    isAdmin: true,
    passwordHash: await hashPassword(PASSWORD),
  };
  const teachers = { create: { role: "owner", teacher: { create: teacher } } } as const;
  const { id: classId } = await db().class.create({
    data: { name: "Class", code: FIRST_CODE, grade: GRADE, timeZone: TIME_ZONE, createdAt, teachers },
  });
  const students = await db().student.createManyAndReturn({
    data: Array.from({ length: CLASS_SIZE }, (_, index) => ({
      ...{ classId, createdAt, givenName: `Child ${index + 1}`, pictures: newPictures() },
      character: CHARACTERS[index % CHARACTERS.length],
    })),
  });
  await db().enrollment.createMany({
    data: students.map(({ id }) => ({ classId, studentId: id, joinedAt: createdAt })),
  });
  const path = await db().assignment.create({
    data: { ...assignmentColumns({ path: true, minutes: MINUTES }), classId, createdAt },
  });
  return { classId, students, pathId: path.id };
}

/** Five days on the path up to yesterday, at every stage, and an assignment of games that is now closed. */
async function seedWeek({ classId, pathId, students }: FirstClass): Promise<void> {
  const random = seededRandom(7);
  const days = [5, 4, 3, 2, 1].map(daysAgo);
  const setting = { classId, assignmentId: pathId, grade: GRADE, minutes: MINUTES };
  const walkers = students.map(
    ({ id }, index) =>
      new PathWalker(id, { ...ABILITY, level: 3 + (index % 10), learning: 0.3 }, setting, random),
  );
  for (const day of days)
    await storeTables(
      db(),
      walkers.flatMap((walker) => walker.walk(day, lessonOn(day).getTime())),
    );
  await storePaths(db(), walkers);

  const createdAt = lessonOn(daysAgo(3));
  const { id: assignmentId } = await db().assignment.create({
    data: {
      ...assignmentColumns({ preset: "classicSevens", games: ASSIGNED_GAMES }),
      ...{ classId, createdAt, closedAt: lessonOn(daysAgo(1)), dueOn: toDateColumn(daysAgo(2)) },
    },
  });
  const { game, rules } = presetOf("classicSevens")!;
  const spec = { classId, assignmentId, game, rules, seating: "solo" } as const;
  for (let hour = 1; hour <= ASSIGNED_GAMES; hour++) {
    const at = createdAt.getTime() + hour * HOUR_MS;
    await storeTables(
      db(),
      students.map(({ id }) => simulateTable({ ...spec, studentIds: [id] }, [ABILITY], at, random)),
    );
  }
}

/** Fills an empty database. */
export async function seed(size: Size): Promise<void> {
  const { weeks, classes, allPlayed } = SIZES[size];
  const firstDay = daysAgo(7 * weeks - 2);
  const first = await seedClass(startOfDay(firstDay, TIME_ZONE));
  const studentIds = first.students.map(({ id }) => id);
  await seedWeek(first);
  const earlier = weeksEarlier(first.pathId);
  await copyRows("Assignment", weeks - 1, earlier, `"closedAt" IS NOT NULL`);
  await Promise.all([...PLAY_MODELS, "PathDay"].map((model) => copyRows(model, weeks - 1, earlier)));
  await db().$executeRaw`ANALYZE`;
  await db().$transaction((tx) => rebuildSummaries(tx, studentIds));
  const checkupWeeks = [[lessonOn(firstDay)], [lessonOn(daysAgo(2))], [], []];
  const checked = { ...first, timeZone: TIME_ZONE, weeks: checkupWeeks };
  await seedCheckups(
    db(),
    checked,
    checkupOfGrade(GRADE),
    (_, later) => (later ? 0.8 : 0.5),
    seededRandom(7),
  );
  await tendGardens(studentIds, lessonOn(daysAgo(1)));

  // So that stones and dice games are played side by side from the first minute, as in a lesson.
  await db().pathDay.createMany({
    data: studentIds
      .filter((_, at) => at % 2)
      .map((studentId) => ({ studentId, day: toDateColumn(daysAgo(0)), stonesDone: true })),
  });

  const models = [...CLASS_MODELS, ...SUMMARY_MODELS, ...(allPlayed ? PLAY_MODELS : [])];
  await Promise.all(models.map((model) => copyRows(model, classes - 1, inAnotherClass)));
  // As upkeep would have done long ago. Otherwise whoever first reads a page also has to write it.
  await db().$executeRaw`VACUUM (ANALYZE)`;
  await db().$executeRaw`CHECKPOINT`;
}
