import { randomUUID } from "node:crypto";
import { addDays, startOfDay } from "@/lib/calendar/days";
import { seededRandom } from "@/lib/engine/seeded";
import { presetOf } from "@/lib/games";
import { hashPassword } from "@/lib/server/accounts/passwords";
import { newPictures } from "@/lib/server/accounts/pictures";
import { today, toDateColumn } from "@/lib/server/classes/days";
import { unusedCode } from "@/lib/server/classes/code";
import { db, type Transaction } from "@/lib/server/platform/db";
import { simulateTable } from "@/lib/server/demo/simulate-table";
import { storeTables } from "@/lib/server/demo/store-tables";
import type { Assignment } from "@/lib/server/generated/client";
import { rebuildSummaries } from "@/lib/server/play/rebuild-summaries";

export const CLASS_SIZE = 30;
export const PASSWORD = "made-up password";

const TIME_ZONE = "America/Chicago";
const GAMES = ["classicSevens", "yacht"].flatMap((id) => presetOf(id) ?? []);
const ONE_IN_FIVE_WRONG = { accuracy: 0.8, weakSkills: [], habit: null, secondsToAnswer: 6 };
const HOUR_MS = 3_600_000;

export interface SeededStudent {
  id: string;
  pictures: string[];
  assignmentIds: string[];
}

export interface SeededClass {
  id: string;
  teacherEmail: string;
  students: SeededStudent[];
}

function assignBothGames(
  tx: Transaction,
  classId: string,
  more: Partial<Omit<Assignment, "closures">> = {},
): Promise<Assignment[]> {
  const data = GAMES.map(({ id, name, game, rules }) => ({
    ...more,
    classId,
    title: name,
    preset: id,
    game,
    rules,
    games: 5,
  }));
  return tx.assignment.createManyAndReturn({ data });
}

export async function seedClasses(count: number): Promise<SeededClass[]> {
  const passwordHash = await hashPassword(PASSWORD);
  const classes: SeededClass[] = [];
  while (classes.length < count) {
    const teacher = {
      email: `teacher${classes.length}@bench.example`,
      name: "Teacher",
      passwordHash,
      isAdmin: true,
    };
    const teachers = { create: { role: "owner", teacher: { create: teacher } } } as const;
    const createdAt = new Date(Date.now() - 365 * 24 * HOUR_MS);
    const { id } = await db().class.create({
      data: { name: "Class", code: await unusedCode(db()), timeZone: TIME_ZONE, createdAt, teachers },
    });
    const assignmentIds = (await assignBothGames(db(), id)).map((assignment) => assignment.id);
    const students = Array.from({ length: CLASS_SIZE }, () => ({
      id: randomUUID(),
      pictures: newPictures(),
    }));
    await db().student.createMany({
      data: students.map((student, index) => ({
        ...student,
        classId: id,
        givenName: `Child ${index + 1}`,
        createdAt,
      })),
    });
    await db().enrollment.createMany({
      data: students.map((student) => ({ classId: id, studentId: student.id, joinedAt: createdAt })),
    });
    classes.push({
      id,
      teacherEmail: teacher.email,
      students: students.map((student) => ({ ...student, assignmentIds })),
    });
  }
  return classes;
}

/** Five days on which each child played both games through the engine, for two assignments that are now closed. */
async function seedWeek(tx: Transaction, { id: classId, students }: SeededClass): Promise<void> {
  const random = seededRandom(7);
  const firstDay = addDays(today(TIME_ZONE), -5);
  const createdAt = startOfDay(firstDay, TIME_ZONE);
  const dates = { createdAt, closedAt: new Date(), dueOn: toDateColumn(addDays(firstDay, 4)) };
  for (const { id: assignmentId, game, rules } of await assignBothGames(tx, classId, dates)) {
    for (let day = 0; day < 5; day++) {
      const at = createdAt.getTime() + (24 * day + 10) * HOUR_MS;
      const spec = { classId, assignmentId, game, rules, seating: "solo" } as const;
      await storeTables(
        tx,
        students.map(({ id }) =>
          simulateTable({ ...spec, studentIds: [id] }, [ONE_IN_FIVE_WRONG], at, random),
        ),
      );
    }
  }
}

/** Copies the rows of `model` that match `where`. `change` gives the SQL for a column, in which `n` is the copy's number. */
async function copyRows(
  tx: Transaction,
  model: string,
  where: string,
  copies: number,
  change: (column: string, type: string) => string,
): Promise<void> {
  const columns = await tx.$queryRaw<{ name: string; type: string }[]>`
    SELECT column_name::text AS name, data_type::text AS type FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name = ${model} ORDER BY ordinal_position`;
  const values = columns.map(({ name, type }) => change(`"${name}"`, type));
  await tx.$executeRawUnsafe(
    `INSERT INTO "${model}" SELECT ${values.join(", ")} FROM generate_series(1, ${copies}) n, "${model}" WHERE ${where}`,
  );
}

/** The same id always gives the same new one, so that copied rows still refer to each other. */
const anotherId = (column: string, salt: string): string => `md5(${column}::text || '${salt}' || n)::uuid`;
const PLAY_MODELS = ["Table", "Seat", "Command", "Prompt", "Attempt"];

/** Runs each piece of work in a transaction of its own, side by side. Returns the number of prompts. */
async function fillInBulk(...pieces: ((tx: Transaction) => Promise<void>)[]): Promise<number> {
  await Promise.all(
    pieces.map((work) =>
      db().$transaction(
        async (tx) => {
          // Turns off foreign-key checks, which would triple the wait. The rows are copies of valid ones.
          await tx.$executeRaw`SET LOCAL session_replication_role = replica`;
          await work(tx);
        },
        { timeout: 900_000 },
      ),
    ),
  );
  await db().$executeRaw`ANALYZE`;
  await db().$executeRaw`CHECKPOINT`;
  return db().prompt.count();
}

/** A played week, repeated back in time until there are `prompts`. For a database with no other history. */
export function seedHistory(room: SeededClass, prompts: number): Promise<number> {
  return fillInBulk(async (tx) => {
    await seedWeek(tx, room);
    const earlierWeeks = Math.max(0, Math.ceil(prompts / (await tx.prompt.count())) - 1);
    const weeksAgo = (column: string, type: string): string => {
      if (['"id"', '"tableId"', '"assignmentId"'].includes(column) && type === "uuid")
        return anotherId(column, "week");
      return type === "date" || type.startsWith("timestamp") ? `${column} - n * interval '7 days'` : column;
    };
    await copyRows(tx, "Assignment", `"closedAt" IS NOT NULL`, earlierWeeks, weeksAgo);
    for (const model of PLAY_MODELS) await copyRows(tx, model, "true", earlierWeeks, weeksAgo);
    await rebuildSummaries(
      tx,
      room.students.map(({ id }) => id),
    );
  });
}

/** Adds copies of every class, with all their history. */
export function seedMoreClasses(copies: number): Promise<number> {
  const ofAnotherClass = (column: string, type: string): string => {
    if (column === '"code"') return `code || n`;
    return type === "uuid" ? anotherId(column, "class") : column;
  };
  const models = ["Class", "Student", "Enrollment", "Assignment", ...PLAY_MODELS, "DailyTotal"];
  return fillInBulk(
    ...models.map((model) => (tx: Transaction) => copyRows(tx, model, "true", copies, ofAnotherClass)),
  );
}
