import { expect, test } from "vitest";
import { actorOf } from "../accounts/actor";
import { assignmentProgress } from "../assignments/assignment-progress";
import { createAssignment } from "../assignments/create-assignment";
import { addNote, deleteNote } from "../checkups/notes";
import { followLink } from "../classes/follow-link";
import { pauseClass } from "../classes/pause-class";
import { viewHome } from "../home/view-home";
import { readPath } from "../path/read-path";
import { db } from "../platform/db";
import { startTable } from "../play/start-table";
import { deleteClass } from "../privacy/delete-class";
import { deleteStudent } from "../privacy/delete-student";
import { exportStudent } from "../privacy/export-student";
import { listRecord } from "../privacy/record";
import { classDashboard } from "../reports/class-dashboard";
import { useTestDatabase } from "../testing/database";
import { actorOfStudent } from "../testing/observe-school";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { mergeStudents } from "./merge-students";
import { enrollAlso, moveStudent } from "./move-student";
import { removeStudent } from "./remove-student";

useTestDatabase();

async function inTwoClasses() {
  const [teacher, helper] = [await makeTeacher(), await makeTeacher()];
  const [room, group] = [await makeClass(teacher), await makeClass(helper, { name: "Support" })];
  const { id, sessionId } = await makeStudent(room.id);
  await enrollAlso(teacher, id, { code: group.code });
  return { teacher, helper, room, group, child: await actorOf(sessionId) };
}

async function play(child, classId, at = undefined) {
  const { id: assignmentId } = await makeAssignment(classId, { rules: { rounds: 1 } });
  return playTable(child, (await startTable(child, { assignmentId })).id, { at });
}

test("home shows the work of both classes and one path, which is the home class's", async () => {
  const { teacher, helper, room, group, child } = await inTwoClasses();
  await createAssignment(helper, group.id, { path: true, minutes: 15 });
  expect((await readPath(child.id, new Date())).minutes).toBe(15);
  const path = await createAssignment(teacher, room.id, { path: true, minutes: 5 });
  const games = [await makeAssignment(room.id), await makeAssignment(group.id)];
  expect((await viewHome(child)).assignments.map(({ id }) => id).sort()).toEqual(
    [path, ...games].map(({ id }) => id).sort(),
  );
  expect((await readPath(child.id, new Date())).minutes).toBe(5);
});

test("either class's pause stops the child", async () => {
  const { helper, group, child } = await inTwoClasses();
  expect((await viewHome(child)).paused).toBe(false);
  await pauseClass(helper, group.id, true);
  expect((await viewHome(child)).paused).toBe(true);
});

test("one teacher cannot delete or merge a child whom another teaches, or delete their note", async () => {
  const { teacher, helper, room, group, child } = await inTwoClasses();
  const { id: noteId } = await addNote(teacher, child.id, { text: "Counts on." });
  const double = await makeStudent(group.id);
  for (const refused of [
    () => deleteStudent(teacher, child.id, "Kim"),
    () => deleteStudent(helper, child.id, "Kim"),
    () => mergeStudents(helper, double.id, child.id),
    () => deleteNote(helper, noteId),
  ])
    await expect(refused()).rejects.toMatchObject({ status: 409 });

  const { asked } = await play(child, room.id);
  await deleteClass(teacher, room.id, room.name);
  expect(await actorOf(child.sessionId)).toMatchObject({ classId: group.id, classIds: [group.id] });
  expect(await db().prompt.count({ where: { studentId: child.id } })).toBe(asked);
});

test("a child who is removed from one class goes on in the other, out of the first teacher's reach", async () => {
  const { teacher, group, child } = await inTwoClasses();
  await removeStudent(teacher, child.id);
  expect(await actorOf(child.sessionId)).toMatchObject({ classIds: [group.id] });
  await expect(exportStudent(teacher, child.id)).rejects.toMatchObject({ status: 404 });
});

test("a class's figures stay as they were when a child moves on and plays elsewhere", async () => {
  const teacher = await makeTeacher();
  const [before, after] = [await makeClass(teacher), await makeClass(teacher)];
  const child = await makeStudent(before.id);
  const { asked } = await play(child, before.id, new Date(Date.now() - 3_600_000));
  const figures = async ({ id }) => {
    const { parts, students } = await classDashboard(teacher, id, {});
    const done = (await assignmentProgress(id)).flatMap((each) =>
      each.students.map(({ complete }) => complete),
    );
    return { parts, students: students.map((each) => each.parts), done };
  };
  const askedIn = ({ parts }) => Object.values(parts).reduce((sum, part) => sum + part.asked, 0);
  const then = await figures(before);
  expect([askedIn(then), then.done]).toEqual([asked, [true]]);

  await moveStudent(teacher, child.id, after.id);
  const later = await play(await actorOfStudent({ id: child.id, classId: after.id }), after.id);
  expect(await figures(before)).toEqual(then);
  expect(askedIn(await figures(after))).toBe(asked + later.asked);
});

test("a link leads the class's children to the work, its teacher to its page, and others to sign-in", async () => {
  const { teacher, helper, group, child } = await inTwoClasses();
  const { id } = await makeAssignment(group.id);
  expect(await followLink(child, group.code.toLowerCase(), id)).toBe(`/home?open=${id}`);
  expect(await followLink(helper, group.code, id)).toBe(`/teach/classes/${group.id}/assignments/${id}`);
  for (const stranger of [null, teacher])
    expect(await followLink(stranger, group.code, id)).toBe(`/?class=${group.code}&open=${id}`);
});

test("the administrator sees who downloaded, merged and deleted, but not a deleted child's name", async () => {
  const [teacher, admin] = [
    await makeTeacher({ email: "tess@school.example" }),
    await makeTeacher({ isAdmin: true }),
  ];
  const { id: classId } = await makeClass(teacher);
  const [kept, other] = [await makeStudent(classId, { givenName: "Zuri" }), await makeStudent(classId)];
  const recorded = async () =>
    (await listRecord(admin, 0)).entries
      .filter(({ by }) => by === "tess@school.example")
      .map(({ action, child }) => `${action} ${child}`)
      .sort();
  await exportStudent(teacher, other.id);
  await mergeStudents(teacher, kept.id, other.id);
  expect(await recorded()).toEqual(["downloadedChild Zuri", "merged Zuri"]);
  await deleteStudent(teacher, kept.id, "Zuri");
  expect(await recorded()).toEqual(["deletedChild null", "downloadedChild null", "merged null"]);
  await expect(listRecord(teacher, 0)).rejects.toMatchObject({ status: 403 });
});
