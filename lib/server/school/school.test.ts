import { parse } from "csv-parse/sync";
import { beforeEach, expect, test } from "vitest";
import { setSeesSchool } from "../accounts/manage-teachers";
import { createAssignment } from "../assignments/create-assignment";
import { enterPaperResults } from "../checkups/paper-results";
import { db, pool } from "../platform/db";
import { startTable } from "../play/start-table";
import { classesOf, studentWhoCanSignIn } from "../students/membership";
import { enrollAlso } from "../students/move-student";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { exportSchool } from "./export-school";
import { startNewYear } from "./new-year";
import { viewSchool } from "./view-school";

useTestDatabase();
beforeEach(() => pool().query(`TRUNCATE "Class" CASCADE`));

test("a new year moves children up with their pictures and the path, all or nothing", async () => {
  const [admin, next] = [await makeTeacher({ isAdmin: true }), await makeTeacher()];
  const room = await makeClass(admin, { grade: 1 });
  const [rising, leaving] = [await makeStudent(room.id), await makeStudent(room.id)];
  await createAssignment(admin, room.id, { path: true, minutes: 15 });
  const { pictures, cardVersion } = await studentWhoCanSignIn(rising.id);
  const made = { name: "2B", grade: 2, teacherId: next.id, like: room.id, studentIds: [rising.id] };
  const start = (...newClasses) => startNewYear(admin, { archive: [room.id], newClasses });

  await expect(start(made, { ...made, teacherId: room.id })).rejects.toMatchObject({ status: 404 });
  expect(await db().class.findMany()).toMatchObject([{ archivedAt: null }]);
  const { ids } = await start(made);
  expect(await classesOf(db(), rising.id)).toMatchObject([
    { class: { name: "2B", grade: 2, timeZone: room.timeZone } },
  ]);
  expect(await studentWhoCanSignIn(rising.id)).toMatchObject({ classId: ids[0], pictures, cardVersion });
  expect(await studentWhoCanSignIn(leaving.id)).toBeUndefined();
  expect(await db().assignment.findMany({ where: { classId: ids[0] } })).toMatchObject([{ minutes: 15 }]);
  await expect(start(made)).rejects.toMatchObject({ status: 409 });
});

test("the school's view counts a child once in the grade, names no person, and is for those who are given it", async () => {
  const [admin, principal] = [await makeTeacher({ isAdmin: true }), await makeTeacher()];
  const [room, group] = [
    await makeClass(admin, { grade: 2 }),
    await makeClass(admin, { grade: 2, name: "=Support" }),
  ];
  const [ana, ben] = [await makeStudent(room.id), await makeStudent(room.id)];
  await enrollAlso(admin, ana.id, { classId: group.id });
  await playTable(ana, (await startTable(ana, { preset: "make5" })).id, {
    at: new Date("2026-04-08T12:00Z"),
  });
  await db().pathPlace.create({ data: { studentId: ben.id, stage: 3 } });
  const enter = (day, ...rights) =>
    enterPaperResults(admin, room.id, {
      kind: "addWithin20",
      day,
      results: rights.map((right, at) => ({ studentId: [ana, ben][at].id, right })),
    });
  await enter("2025-09-15", 6, 9);
  await enter("2026-04-01", 17);

  await expect(viewSchool(principal)).rejects.toMatchObject({ status: 403 });
  await setSeesSchool(admin, principal.id, true);
  const view = await viewSchool(principal, new Date("2026-04-15T12:00Z"));
  const seasons = {
    autumn: { children: 2, average: 7.5 },
    winter: { children: 0, average: null },
    spring: { children: 1, average: 17 },
  };
  expect(view.grades).toMatchObject([
    {
      grade: 2,
      children: 2,
      practiced: 1,
      checkups: [{ seasons }],
      classes: [{ children: 1 }, { children: 2 }],
    },
  ]);
  expect(view.grades[0].stages.slice(0, 4)).toEqual([0, 0, 1, 0]);
  expect(JSON.stringify(view)).not.toMatch(/Kim|A teacher/);
  const rows = parse(await (await exportSchool(principal)).text(), { columns: true, bom: true });
  expect(rows.map((row) => [row.Class, row.Children, row["Stage 3"]])).toEqual([
    ["", "2", "1"],
    ["'=Support", "1", "0"],
    ["Room 1", "2", "1"],
  ]);
});
