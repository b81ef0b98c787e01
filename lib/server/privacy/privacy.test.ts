import { text } from "node:stream/consumers";
import { afterEach, expect, test, vi } from "vitest";
import { dayOf } from "@/lib/calendar/days";
import { countTry, studentKey } from "../accounts/throttle";
import { archiveClass } from "../classes/archive-class";
import { fromDateColumn } from "../classes/days";
import { expiryOf } from "../classes/expiry";
import { listClasses } from "../classes/list-classes";
import { updateClass } from "../classes/update-class";
import { db, pool } from "../platform/db";
import { Prisma } from "../generated/client";
import { startTable } from "../play/start-table";
import { viewTable } from "../play/view-table";
import { seatClass } from "../seating/seat-class";
import { moveStudent } from "../students/move-student";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { deleteClass } from "./delete-class";
import { deleteExpiredClasses } from "./delete-expired-classes";
import { deleteStudent } from "./delete-student";
import { exportStudent } from "./export-student";

useTestDatabase();
afterEach(() => vi.unstubAllEnvs());

/** Two children, with a game of Zoe's own and one together, played just after midnight UTC. */
async function history() {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher, { timeZone: "UTC" });
  const zoe = await makeStudent(classId, { givenName: "Zoë", familyName: "Quill" });
  const max = await makeStudent(classId, { givenName: "Maximilian" });
  const { id: assignmentId } = await makeAssignment(classId, { rules: { rounds: 1 } });
  const playing = { at: new Date("2026-03-03T01:00:00Z"), wrong: (index: number) => index % 3 === 0 };
  const solo = (await startTable(zoe, { assignmentId })).id;
  const alone = await playTable(zoe, solo, playing);
  const seatBoth = async () =>
    (await seatClass(teacher, classId, { assignmentId, tables: [[zoe.id, max.id]] })).tableIds[0];
  const shared = await seatBoth();
  const together = await playTable([zoe, max], shared, playing);
  const zoesPrompts = [...alone.prompts, ...together.prompts].filter(({ studentId }) => studentId === zoe.id);
  return { teacher, classId, zoe, max, solo, shared, zoesPrompts, seatBoth };
}

/** Looks through every row of every table. */
async function tablesHolding(needle: string) {
  const found = [];
  for (const name of Object.keys(Prisma.ModelName)) {
    const { rowCount } = await pool().query(`SELECT FROM "${name}" t WHERE strpos(t::text, $1) > 0`, [
      needle,
    ]);
    if (rowCount) found.push(name);
  }
  return found;
}

/** Recounts from the attempts, in JavaScript, and returns the days that have totals. */
async function expectTotalsToMatchAttempts(studentId: string) {
  const student = await db().student.findUniqueOrThrow({
    where: { id: studentId },
    include: {
      class: true,
      dailyTotals: true,
      prompts: { where: { counted: true }, include: { attempts: true } },
    },
  });
  const recounted: Record<string, number> = {};
  const stored: Record<string, number> = {};
  const add = (to: Record<string, number>, key: string, count: number) => (to[key] = (to[key] ?? 0) + count);
  for (const { at, part, attempts } of student.prompts) {
    const key = `${dayOf(at, student.class.timeZone)} ${part}`;
    add(recounted, `${key}Asked`, 1);
    if (attempts.some((each) => each.try === 1 && each.correct && each.hintStep === 0))
      add(recounted, `${key}Right`, 1);
  }
  for (const total of student.dailyTotals) {
    for (const [column, count] of Object.entries(total)) {
      if (typeof count === "number" && count > 0)
        add(stored, `${fromDateColumn(total.day)} ${column}`, count);
    }
  }
  expect(stored).toEqual(recounted);
  return student.dailyTotals.map(({ day }) => fromDateColumn(day));
}

test("daily totals equal the raw attempts after a change of time zone, a move and a deletion", async () => {
  const { teacher, classId, zoe, max } = await history();
  expect(await expectTotalsToMatchAttempts(zoe.id)).toEqual(["2026-03-03"]);
  await updateClass(teacher, classId, { timeZone: "America/Chicago" });
  expect(await expectTotalsToMatchAttempts(zoe.id)).toEqual(["2026-03-02"]);
  await moveStudent(teacher, zoe.id, (await makeClass(teacher, { timeZone: "Asia/Tokyo" })).id);
  expect(await expectTotalsToMatchAttempts(zoe.id)).toEqual(["2026-03-03"]);
  await deleteStudent(teacher, zoe.id, "Zoë Quill");
  expect(await expectTotalsToMatchAttempts(max.id)).toEqual(["2026-03-02"]);
});

test("a deleted child is in no row, and their partner keeps their games and can finish one under way", async () => {
  const { teacher, zoe, max, solo, shared, seatBoth } = await history();
  const underWay = await seatBoth();
  await countTry(studentKey(zoe.id));
  await expect(deleteStudent(teacher, zoe.id, "Max")).rejects.toThrow("Nothing was deleted");
  expect(await tablesHolding(zoe.id)).toEqual(expect.arrayContaining(["Student", "Throttle", "Prompt"]));

  await deleteStudent(teacher, zoe.id, "zoe quill");
  expect(await tablesHolding(zoe.id)).toEqual([]);
  expect(await tablesHolding(solo)).toEqual([]);
  expect(await viewTable(max, shared)).toMatchObject({ status: "finished", names: [null, "Maximilian"] });
  await playTable(max, underWay);
  expect(await viewTable(max, underWay)).toMatchObject({ status: "finished" });

  await deleteStudent(teacher, max.id, "Maximilian");
  expect(await tablesHolding(shared)).toEqual([]);
});

test("deleting a class erases it and its children, but a child who moved away keeps their history", async () => {
  const { teacher, classId, zoe, max, zoesPrompts } = await history();
  await moveStudent(teacher, zoe.id, (await makeClass(teacher, { timeZone: "UTC" })).id);
  await deleteClass(teacher, classId, "Room 1");
  expect(await tablesHolding(classId)).toEqual([]);
  expect(await tablesHolding(max.id)).toEqual([]);
  expect(await db().prompt.count({ where: { studentId: zoe.id } })).toBe(zoesPrompts.length);
  expect(await expectTotalsToMatchAttempts(zoe.id)).toEqual(["2026-03-03"]);
});

test("a child's export holds each of their answers, and nothing of their partner", async () => {
  const { teacher, zoe, max, zoesPrompts } = await history();
  const file = await text(await exportStudent(teacher, zoe.id));
  const { student, games } = JSON.parse(file);
  const ofHomeClass = ["absences", "formerClassIds", "movedAt", "nameNumber", "removedAt"];
  expect(Object.keys(student).sort()).toEqual(
    [...Object.keys(Prisma.StudentScalarFieldEnum), ...ofHomeClass].sort(),
  );
  expect(games).toHaveLength(2);
  expect(games.flatMap((game) => game.prompts)).toMatchObject(
    zoesPrompts.map(({ question, firstTry }) => ({
      question,
      attempts: firstTry ? [{ correct: true }] : [{ correct: false }, { correct: true }],
    })),
  );
  expect(new Set(games[1].commands.map(({ body }) => body.seat))).toEqual(new Set([0]));
  for (const secret of [max.id, "Maximilian", zoe.sessionId]) expect(file).not.toContain(secret);
  await expect(exportStudent(await makeTeacher(), zoe.id)).rejects.toMatchObject({ status: 404 });
});

test("the export of a child who has not played is whole JSON too", async () => {
  const teacher = await makeTeacher();
  const child = await makeStudent((await makeClass(teacher)).id);
  expect(JSON.parse(await text(await exportStudent(teacher, child.id)))).toMatchObject({
    student: { givenName: "Kim" },
    games: [],
  });
});

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000);

test("archived classes are deleted after a year, or after ARCHIVE_DAYS, but never without 30 days' warning", async () => {
  const teacher = await makeTeacher();
  await makeClass(teacher, { name: "Warned", archivedAt: inDays(-365.1), warnedAt: inDays(-30.1) });
  const overdue = await makeClass(teacher, { name: "Overdue", archivedAt: inDays(-500) });
  await makeClass(teacher, { name: "Recent", archivedAt: inDays(-100), warnedAt: inDays(-50) });
  await makeClass(teacher, { name: "In use", createdAt: inDays(-900) });
  const left = async () => (await listClasses(teacher)).map(({ name }) => name);
  const now = new Date();
  expect(expiryOf(overdue, now).getTime() - now.getTime()).toBe(30 * 86_400_000);
  expect(await deleteExpiredClasses()).toBe(1);
  vi.stubEnv("ARCHIVE_DAYS", "30");
  await deleteExpiredClasses(inDays(29.9));
  expect(await left()).toEqual(["In use", "Overdue", "Recent"]);
  await deleteExpiredClasses(inDays(30.1));
  expect(await left()).toEqual(["In use", "Recent"]);
  await deleteExpiredClasses(inDays(60));
  expect(await left()).toEqual(["In use"]);
});

test("bringing a class back ends its warning", async () => {
  const teacher = await makeTeacher();
  const { id } = await makeClass(teacher, { archivedAt: inDays(-360), warnedAt: inDays(-25) });
  await archiveClass(teacher, id, false);
  expect(await listClasses(teacher)).toMatchObject([{ archivedAt: null, warnedAt: null }]);
});
