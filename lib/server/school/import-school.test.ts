import { beforeEach, expect, test } from "vitest";
import { BIRTH_DATE, madeUpSchool, PASSWORD, uploadOf } from "@/lib/roster/school/made-up-exports";
import { findClass } from "../accounts/find-class";
import { redeemLink } from "../accounts/redeem-link";
import { createAssignment } from "../assignments/create-assignment";
import { viewGarden } from "../garden/view-garden";
import { Prisma } from "../generated/client";
import { db, pool } from "../platform/db";
import { startTable } from "../play/start-table";
import { deleteExpiredClasses } from "../privacy/delete-expired-classes";
import { classesOf, studentWhoCanSignIn } from "../students/membership";
import { removeStudent } from "../students/remove-student";
import { useTestDatabase } from "../testing/database";
import { actorOfStudent } from "../testing/observe-school";
import { makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { importSchool } from "./import-school";

useTestDatabase();

let admin;
beforeEach(async () => {
  await pool().query(`TRUNCATE "Teacher", "Class", "AccountLink" CASCADE`);
  admin = await makeTeacher({ isAdmin: true });
});

const bring = (classes, choices = {}) =>
  importSchool({ files: uploadOf(classes), timeZone: "UTC", ...choices });
const childOf = (sourceId) => db().student.findFirstOrThrow({ where: { sourceId } });
const classNames = async (id) => (await classesOf(db(), id)).map((each) => each.class.name);
const inDays = (days) => new Date(Date.now() + days * 86_400_000);

async function everything() {
  const rows = [];
  for (const name of Object.keys(Prisma.ModelName))
    rows.push(...(await pool().query(`SELECT t::text FROM "${name}" t ORDER BY 1`)).rows.map(({ t }) => t));
  return rows.join("\n");
}

test("a school of 600 comes in once, and a year later each child is in their new class with all they had", async () => {
  const empty = await everything();
  const counts = { classes: 24, students: 600, teachers: 24 };
  expect(await bring(madeUpSchool(4, 25), { dryRun: true })).toMatchObject(counts);
  expect(await everything()).toBe(empty);
  const { invitations } = await bring(madeUpSchool(4, 25));
  expect(invitations).toHaveLength(24);
  const imported = await everything();
  expect(imported).not.toMatch(new RegExp(`${PASSWORD}|${BIRTH_DATE}`));
  expect(await bring(madeUpSchool(4, 25))).toMatchObject({ ...counts, changes: 0, invitations: [] });
  expect(await everything()).toBe(imported);

  const { path } = invitations.find(({ email }) => email === "t1-0@school.example");
  await redeemLink({ token: path.split("#")[1], name: "Tess", password: "chalk dust and dice" });
  const owner = await db().teacher.findUniqueOrThrow({ where: { email: "t1-0@school.example" } });
  expect(owner.pending).toBe(false);
  const [before, oldest] = [await childOf("c9-0-0"), await childOf("c5-0-0")];
  const child = await actorOfStudent(before);
  const { id: assignmentId } = await createAssignment({ role: "teacher", ...owner }, before.classId, {
    path: true,
  });
  await playTable(child, (await startTable(child, { assignmentId })).id);
  await viewGarden(child);
  const history = () =>
    db().student.findUniqueOrThrow({
      where: { id: child.id },
      select: {
        pictures: true,
        cardVersion: true,
        pathPlace: true,
        garden: true,
        _count: { select: { prompts: true, seats: true } },
      },
    });
  const had = await history();
  expect(had._count.prompts).toBeGreaterThan(0);

  const lastYear = await everything();
  await expect(bring(madeUpSchool(4, 25, 1))).rejects.toMatchObject({ code: "endsMany" });
  expect(await everything()).toBe(lastYear);
  const next = await bring(madeUpSchool(4, 25, 1), { confirm: true });
  expect(next.counts).toMatchObject({
    classesArchived: 24,
    classesAdded: 24,
    studentsAdded: 100,
    teachersInvited: 0,
  });
  const homes = await db().student.findMany({
    where: { class: { archivedAt: null } },
    include: { class: true },
  });
  expect(homes.map((each) => `${each.sourceId} ${each.class.name}`).sort()).toEqual(
    madeUpSchool(4, 25, 1)
      .flatMap(({ name, children }) => children.map(({ id }) => `${id} ${name}`))
      .sort(),
  );
  const paths = await db().assignment.findMany({
    where: { class: { archivedAt: null } },
    include: { class: true },
  });
  expect(paths).toMatchObject([{ minutes: 10, class: { name: "Room 2-0" } }]);
  expect(await studentWhoCanSignIn(oldest.id)).toBeUndefined();
  expect((await bring(madeUpSchool(4, 25, 1))).changes).toBe(0);

  await deleteExpiredClasses(inDays(340));
  expect(await db().student.count()).toBe(700);
  expect(await deleteExpiredClasses(inDays(371))).toBe(24);
  expect(await db().student.count()).toBe(600);
  expect(await history()).toEqual(had);
});

test("a leaver's enrollment ends, and begins again when they are listed again", async () => {
  const school = madeUpSchool(1, 4);
  await bring(school);
  const { id } = await childOf("c10-0-0");
  const without = [{ ...school[0], children: school[0].children.slice(1) }, ...school.slice(1)];
  expect((await bring(without, { addOnly: true })).changes).toBe(0);
  expect(await bring(without)).toMatchObject({ changes: 1, leaving: 1 });
  expect(await classNames(id)).toEqual([]);
  await bring(school);
  expect(await classNames(id)).toEqual(["Room 0-0"]);
});

test("only the chosen grades come in, and choosing others later ends nothing", async () => {
  expect(await bring(madeUpSchool(1, 4), { grades: ["K", "1"] })).toMatchObject({ classes: 2, students: 8 });
  expect((await bring(madeUpSchool(1, 4), { classes: ["Room 5-0"] })).counts).toMatchObject({
    classesAdded: 1,
    classesArchived: 0,
    enrollmentsEnded: 0,
  });
  await expect(bring(madeUpSchool(1, 4), { schools: ["Elm"] })).rejects.toThrow(
    "The export has no school “Elm”.",
  );
});

const person = (id, name) => ({ id, givenName: name.split(" ")[0], familyName: name.split(" ")[1] });
const [ANA, BEN, CY] = [person("1", "Ana Lopez"), person("2", "Ben Okafor"), person("3", "Cyrus Vale")];
const roomOf = (...children) => [{ id: "a", name: "2B", grade: "02", teacher: "kim", children }];

test("a teacher's own class and children are found, and what the teacher did stays", async () => {
  const teacher = await makeTeacher({ email: "kim@school.example" });
  const { id: classId } = await makeClass(teacher, { name: "Owls" });
  const made = [];
  for (const { givenName, familyName } of [ANA, BEN, person("", "Visiting Cousin")])
    made.push(await makeStudent(classId, { givenName, familyName }));
  expect((await bring(roomOf(ANA, BEN, CY))).counts).toMatchObject({
    classesAdded: 0,
    classesLinked: 1,
    studentsAdded: 1,
    teachersInvited: 0,
  });
  expect((await childOf("1")).id).toBe(made[0].id);
  await removeStudent(teacher, made[1].id);
  expect((await bring(roomOf(ANA, BEN, CY))).changes).toBe(0);
  expect(await Promise.all(made.map(({ id }) => classNames(id)))).toEqual([["Owls"], [], ["Owls"]]);
});

test.each([
  ["same", 3],
  ["new", 4],
])("it asks about a namesake in another class, and takes the answer %s", async (unsure, records) => {
  const { id } = await makeStudent((await makeClass(admin)).id, { givenName: "Ana", familyName: "Lopez" });
  const { questions } = await bring(roomOf(ANA, BEN, CY), { dryRun: true });
  expect(questions).toMatchObject([{ name: "Ana Lopez", candidates: [{ id }] }]);
  await expect(bring(roomOf(ANA, BEN, CY))).rejects.toMatchObject({ code: "unsure" });
  await bring(roomOf(ANA, BEN, CY), { unsure });
  expect(await db().student.count()).toBe(records);
  expect((await bring(roomOf(ANA, BEN, CY))).changes).toBe(0);
});

test.each([
  ["leaves", () => []],
  ["is renamed", (id) => [person(id, "Anna Lopez")]],
])("two namesakes keep their numbers when a third %s", async (_, becomes) => {
  await bring(roomOf(...["7", "8", "9"].map((id) => person(id, "Ana Lopez")), BEN, CY));
  const { code } = await db().class.findFirstOrThrow();
  const [first, ...others] = await db().student.findMany({
    where: { givenName: "Ana" },
    orderBy: { id: "asc" },
  });
  const shown = async () => {
    const { students } = await findClass(code, new Headers());
    return others.map(({ id }) => students.find((each) => each.id === id).name);
  };
  expect(await shown()).toEqual(["Ana 2", "Ana 3"]);
  const staying = others.map(({ sourceId }) => person(sourceId, "Ana Lopez"));
  await bring(roomOf(...becomes(first.sourceId), ...staying, BEN, CY), { confirm: true });
  expect(await shown()).toEqual(["Ana 2", "Ana 3"]);
});

test("two imports at once make the school once", async () => {
  await Promise.all([bring(madeUpSchool(1, 3)), bring(madeUpSchool(1, 3))]);
  expect([await db().class.count(), await db().student.count()]).toEqual([6, 18]);
});

test("a failure part of the way through leaves nothing", async () => {
  const before = await everything();
  await pool().query(`ALTER TABLE "Enrollment" ADD CONSTRAINT refuses CHECK (false)`);
  await expect(bring(madeUpSchool(1, 3))).rejects.toThrow("refuses");
  await pool().query(`ALTER TABLE "Enrollment" DROP CONSTRAINT refuses`);
  expect(await everything()).toBe(before);
});
