import { expect, test } from "vitest";
import { countTry, studentKey } from "../accounts/throttle";
import { createAssignment } from "../assignments/create-assignment";
import { setAim } from "../checkups/change-aims";
import { giveCheckup } from "../checkups/give-checkup";
import { addNote } from "../checkups/notes";
import { startCheckup } from "../checkups/take-checkup";
import { viewGarden } from "../garden/view-garden";
import { db, pool } from "../platform/db";
import { Prisma } from "../generated/client";
import { absencesOf } from "../platform/json-columns";
import { record } from "../privacy/record";
import { readTable } from "../play/read-table";
import { startTable } from "../play/start-table";
import { previewImport } from "../roster/preview-import";
import { seatClass } from "../seating/seat-class";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { mergeStudents } from "./merge-students";
import { mergeChoices, previewMerge } from "./preview-merge";

useTestDatabase();

async function doubled(keptData = {}, otherData = {}) {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  const kept = await makeStudent(classId, { givenName: "Ben", familyName: "Okafor", ...keptData });
  const other = await makeStudent(classId, { givenName: "Benjamin", familyName: "Okafor", ...otherData });
  const { id: assignmentId } = await makeAssignment(classId, { rules: { rounds: 1 }, games: 5 });
  const play = async (student, playing = {}) => {
    const { id } = await startTable(student, { assignmentId });
    return { id, ...(await playTable(student, id, playing)) };
  };
  const seat = async (...students) =>
    (await seatClass(teacher, classId, { assignmentId, tables: [students.map(({ id }) => id)] })).tableIds[0];
  const merge = () => mergeStudents(teacher, kept.id, other.id);
  const stored = () => db().student.findUniqueOrThrow({ where: { id: kept.id } });
  return { teacher, classId, assignmentId, kept, other, play, seat, merge, stored };
}

/** Looks through every row of every table. */
async function tablesHolding(id: string) {
  const found = [];
  for (const name of Object.keys(Prisma.ModelName)) {
    const { rowCount } = await pool().query(`SELECT FROM "${name}" t WHERE strpos(t::text, $1) > 0`, [id]);
    if (rowCount) found.push(name);
  }
  return found;
}

/** By a foreign key, or by the name of a column. */
async function tablesThatNameAStudent(): Promise<string[]> {
  const { rows } = await pool().query(`
    SELECT relname::text AS name FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
    WHERE confrelid = '"Student"'::regclass
    UNION SELECT table_name::text FROM information_schema.columns
    WHERE table_schema = current_schema() AND column_name ILIKE '%student%'`);
  return rows.map(({ name }) => name);
}

async function askedInTotals(studentId: string) {
  const totals = await db().dailyTotal.findMany({ where: { studentId } });
  return totals.reduce((sum, day) => sum + day.addingAsked + day.findingAsked + day.rulesAsked, 0);
}

// A new table that names a student fails here until this test gives it a row and merge-rows.ts moves that row.
test("every table that names a student is merged", async () => {
  const { teacher, classId, kept, other, play, merge } = await doubled();
  await play(other);
  const path = await createAssignment(teacher, classId, { path: true });
  await playTable(other, (await startTable(other, { assignmentId: path.id })).id);
  const { id: assignmentId } = await makeAssignment(classId, { wholeClass: false });
  await db().assignmentStudent.create({ data: { assignmentId, studentId: other.id } });
  await db().session.deleteMany({ where: { studentId: kept.id } });
  await countTry(studentKey(other.id));
  await viewGarden(other);
  await giveCheckup(teacher, classId, { kind: "addWithin10", when: "now", studentIds: [other.id] });
  await startCheckup(other);
  await setAim(teacher, other.id, { kind: "addWithin10", measure: "right", target: 18, dueOn: "2099-01-01" });
  await addNote(teacher, other.id, { text: "Counts on." });
  await record(db(), teacher, "downloadedChild", "Room 1", other.id);
  const tables = await tablesThatNameAStudent();
  expect(tables).toContain("Prompt");
  expect(await tablesHolding(other.id)).toEqual(expect.arrayContaining(tables));
  expect(await tablesHolding(kept.id)).toEqual(["Student", "Enrollment"]);

  await merge();
  expect(await tablesHolding(kept.id)).toEqual(expect.arrayContaining(tables));
  expect(await tablesHolding(other.id)).toEqual([]);
});

test("the work of both records adds up, as the preview said, and a game in progress goes on", async () => {
  const { teacher, kept, other, play, merge, stored } = await doubled({}, { externalId: "0071" });
  const games = [
    await play(kept),
    await play(other, { wrong: () => true }),
    await play(other, { prompts: 1 }),
  ];
  const asked = games.reduce((sum, game) => sum + game.asked, 0);
  const [before, attempts] = [await stored(), await db().attempt.count()];
  expect(await previewMerge(teacher, kept.id, other.id)).toMatchObject({
    kept: { games: 1, questions: games[0].asked },
    other: { games: 2 },
    merged: { name: "Ben Okafor", externalId: "0071", games: 3, questions: asked },
    warnings: [],
  });

  await merge();
  expect(await stored()).toMatchObject({ externalId: "0071", pictures: before.pictures, cardVersion: 1 });
  expect(await db().prompt.count({ where: { studentId: kept.id } })).toBe(asked);
  expect(await askedInTotals(kept.id)).toBe(asked);
  expect(await db().attempt.count()).toBe(attempts);
  const rest = await playTable({ ...kept, sessionId: other.sessionId }, games[2].id);
  expect(await askedInTotals(kept.id)).toBe(asked + rest.asked);
  expect(await db().seat.count({ where: { studentId: kept.id, completedAt: { not: null } } })).toBe(3);
});

test("a game at which both records sat counts once, keeps all its answers, and can be finished", async () => {
  const { teacher, kept, other, seat, merge } = await doubled();
  const { asked } = await playTable([kept, other], await seat(kept, other));
  const open = await seat(kept, other);
  expect((await previewMerge(teacher, kept.id, other.id)).warnings).toEqual([
    "They have sat at the same game.",
  ]);
  await merge();
  expect(await askedInTotals(kept.id)).toBe(asked);
  expect(await db().seat.count({ where: { studentId: kept.id } })).toBe(2);
  expect((await readTable(open)).state.seats.filter(({ bot }) => bot)).toHaveLength(1);
  await playTable(kept, open);
  expect(await db().table.findUnique({ where: { id: open } })).toMatchObject({ status: "finished" });
});

test("the child is in the class if either record is, and was away only while neither was", async () => {
  const [joined, left, returned] = ["2020-01-06", "2020-02-03", "2020-03-02"].map((day) => new Date(day));
  const { merge, stored } = await doubled({ createdAt: joined, removedAt: left }, { createdAt: returned });
  await merge();
  const { id, createdAt } = await stored();
  const [enrollment, ...more] = await db().enrollment.findMany({ where: { studentId: id } });
  expect([createdAt, enrollment, more]).toMatchObject([
    joined,
    { joinedAt: joined, leftAt: null, removed: false },
    [],
  ]);
  expect(absencesOf(enrollment)).toEqual([{ from: left, to: returned }]);
});

test.each([null, new Date("2020-01-06")])(
  "a child chosen under both records keeps the earlier time: %s",
  async (first) => {
    const { assignmentId, kept, other, merge } = await doubled();
    await db().assignmentStudent.createMany({
      data: [
        { assignmentId, studentId: kept.id, addedAt: new Date("2020-03-02") },
        { assignmentId, studentId: other.id, addedAt: first },
      ],
    });
    await merge();
    expect(await db().assignmentStudent.findMany({ where: { assignmentId } })).toEqual([
      { assignmentId, studentId: kept.id, addedAt: first },
    ]);
  },
);

test("a double in another class is offered and merged, and that class's list does not add it again", async () => {
  const { teacher, classId, kept, stored } = await doubled();
  const { id: oldClassId } = await makeClass(teacher, { name: "Room 2" });
  const double = await makeStudent(oldClassId, { givenName: "Ben", familyName: "Okafor", externalId: "7" });
  await makeStudent(oldClassId, { givenName: "Wren" });
  await makeStudent(classId, { externalId: "007" });
  const offered = (await mergeChoices(teacher, classId)).filter(({ elsewhere }) => elsewhere);
  expect(offered).toEqual([{ id: double.id, name: "Ben Okafor", elsewhere: "Room 2" }]);

  await mergeStudents(teacher, kept.id, double.id);
  expect(await stored()).toMatchObject({ classId, externalId: null });
  expect(await db().session.count({ where: { id: double.sessionId } })).toBe(0);
  const input = { list: { text: "Ben Okafor" }, options: {}, answers: {} };
  expect((await previewImport(teacher, oldClassId, input)).entries).toMatchObject([{ action: "skip" }]);
});

test("two merges at once, in opposite directions, leave one record with all the work", async () => {
  const { teacher, classId, kept, other, play, merge } = await doubled();
  const asked = (await play(kept)).asked + (await play(other)).asked;
  const results = await Promise.allSettled([merge(), mergeStudents(teacher, other.id, kept.id)]);
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  const left = await db().student.findMany({ where: { classId } });
  expect(left).toHaveLength(1);
  expect(await askedInTotals(left[0].id)).toBe(asked);
});

test("a record is not merged with itself, or with one that the teacher may not change", async () => {
  const { teacher, kept } = await doubled();
  const { kept: stranger } = await doubled();
  const { kept: coached, classId } = await doubled();
  await db().classTeacher.create({ data: { classId, teacherId: teacher.id, role: "coach" } });
  for (const [other, status] of [
    [kept, 400],
    [stranger, 404],
    [coached, 403],
  ]) {
    await expect(previewMerge(teacher, kept.id, other.id)).rejects.toMatchObject({ status });
    await expect(mergeStudents(teacher, kept.id, other.id)).rejects.toMatchObject({ status });
  }
});
