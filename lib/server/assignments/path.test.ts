import { expect, test } from "vitest";
import { copyClass } from "../classes/copy-class";
import { db } from "../platform/db";
import { playableAssignments } from "../seating/playable-assignments";
import { seatClass } from "../seating/seat-class";
import { enrollStudents } from "../students/add-students";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { requireAssignment } from "./access";
import { assignmentSchema, type AssignmentInput } from "./assignment-input";
import { copyAssignment } from "./copy-assignment";
import { createAssignment } from "./create-assignment";
import { basisOf, closeAssignment, deleteAssignment, updateAssignment } from "./update-assignment";

useTestDatabase();

async function onThePath(input: AssignmentInput = {}) {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  const post = (more: AssignmentInput = {}) => createAssignment(teacher, classId, { path: true, ...more });
  const { id } = await post(input);
  const read = (which = id) => requireAssignment(teacher, which, "read");
  const grade = async (which = classId) =>
    (await db().class.findUniqueOrThrow({ where: { id: which } })).grade;
  return { teacher, classId, id, post, read, grade };
}

test("the path is ten minutes a day for everyone unless more is said", async () => {
  const { read, grade } = await onThePath();
  expect(await read()).toMatchObject({
    title: "The path",
    game: "stones",
    minutes: 10,
    games: null,
    questionsPerDay: null,
    firstStage: null,
    lastStage: null,
    studentIds: null,
    status: "open",
  });
  expect(await grade()).toBeNull();
});

test("asking again changes only what is given", async () => {
  const { classId, id, post, read, grade } = await onThePath({ minutes: 5, grade: 0, lastStage: 7 });
  const ada = await makeStudent(classId);
  expect(await post({ studentIds: [ada.id], firstStage: 2 })).toEqual({ id });
  await post({ minutes: 15 });
  expect(await read()).toMatchObject({ minutes: 15, firstStage: 2, lastStage: 7, studentIds: [ada.id] });
  expect(await grade()).toBe(0);
  await post({ studentIds: null, lastStage: null, grade: 2 });
  expect(await read()).toMatchObject({ minutes: 15, firstStage: 2, lastStage: null, studentIds: null });
  expect(await grade()).toBe(2);
});

test("requests that race make one path", async () => {
  const { teacher, id, post } = await onThePath();
  await deleteAssignment(teacher, id);
  const made = await Promise.all([post(), post(), post(), post()]);
  expect(new Set(made.map((each) => each.id)).size).toBe(1);
});

test("neither reopening nor copying makes a second path", async () => {
  const { teacher, classId, id, post, read } = await onThePath();
  await expect(copyAssignment(teacher, id, classId)).rejects.toThrow("already on the path");
  await closeAssignment(teacher, id, false);
  await closeAssignment(teacher, id, true);
  const second = await post();
  await expect(closeAssignment(teacher, id, false)).rejects.toThrow("already on the path");
  await closeAssignment(teacher, second.id, true);
  await closeAssignment(teacher, id, false);
  expect((await read()).status).toBe("open");
});

test("a copy keeps the settings, and only a copied class takes the grade", async () => {
  const settings = { minutes: 5, firstStage: 2, lastStage: 4 } as const;
  const { teacher, classId, id, read, grade } = await onThePath({ ...settings, grade: 1 });
  const other = await makeClass(teacher, { grade: 3 });
  expect(await read((await copyAssignment(teacher, id, other.id)).id)).toMatchObject(settings);
  expect(await grade(other.id)).toBe(3);
  const copy = await copyClass(teacher, classId, { name: "Next year" });
  expect(await db().assignment.findMany({ where: { classId: copy.id } })).toMatchObject([settings]);
  expect(await grade(copy.id)).toBe(1);
});

test.each<[AssignmentInput, string]>([
  [{ path: true, preset: "make5", games: 2 }, "Leave out: preset, games."],
  [{ path: true, dueOn: "2030-01-01" }, "Leave out: dueOn."],
  [{ preset: "make5", minutes: 10, grade: 0 }, "Leave out: minutes, grade."],
  [{ path: true, firstStage: 4, lastStage: 3 }, "after the last stage, which is 3"],
  [{ path: true, firstStage: 6, grade: 0 }, "after the last stage, which is 5"],
])("%j is refused, and changes nothing", async (input, message) => {
  const { teacher, classId, grade } = await onThePath();
  const refusal = { status: 400, message: expect.stringContaining(message) as string };
  await expect(createAssignment(teacher, classId, input)).rejects.toMatchObject(refusal);
  expect(await grade()).toBeNull();
});

test.each([{ minutes: 7 }, { grade: 6 }, { grade: -1 }, { firstStage: 0 }, { lastStage: 13 }])(
  "%j is out of range",
  (input) => expect(assignmentSchema.safeParse({ path: true, ...input }).success).toBe(false),
);

test("an edit changes the minutes, but never a path into a game or back", async () => {
  const { teacher, classId, id, read } = await onThePath();
  const basis = basisOf(await read());
  await updateAssignment(teacher, id, { path: true, minutes: 15, basis });
  expect((await read()).minutes).toBe(15);
  await expect(updateAssignment(teacher, id, { path: true, basis })).rejects.toThrow("someone changed");
  await expect(updateAssignment(teacher, id, { preset: "make5" })).rejects.toThrow("cannot become");
  const game = await createAssignment(teacher, classId, { preset: "make5" });
  await expect(updateAssignment(teacher, game.id, { path: true })).rejects.toThrow("cannot become");
});

test("Stepping Stones is assigned alone, for one player with fair dice", async () => {
  const { teacher, classId, read } = await onThePath();
  const input = { game: "stones", rules: { stage3: true, stage4: true } };
  const assign = (more: AssignmentInput) => createAssignment(teacher, classId, { ...input, ...more });
  const { id } = await assign({});
  expect(await read(id)).toMatchObject({ ...input, seating: "solo", minutes: null, games: 1 });
  expect(await read((await copyAssignment(teacher, id, classId)).id)).toMatchObject(input);
  for (const way of [{ seating: "bot" }, { seating: "ownDevices" }, { dice: "real" }] as const) {
    await expect(assign(way)).rejects.toThrow("for one player, with fair dice");
  }
  const studentIds = [(await makeStudent(classId)).id, (await makeStudent(classId)).id];
  await expect(seatClass(teacher, classId, { ...input, studentIds })).rejects.toThrow("for one player");
  expect(await playableAssignments(teacher, classId)).toEqual([]);
});

test("children cannot be seated at the path", async () => {
  const { teacher, classId, id } = await onThePath();
  const studentIds = [(await makeStudent(classId)).id, (await makeStudent(classId)).id];
  expect(await playableAssignments(teacher, classId)).toEqual([]);
  await expect(seatClass(teacher, classId, { assignmentId: id, studentIds })).rejects.toThrow("alone");
});

test("a kindergarten on the path is read to, newcomers too, until the teacher says otherwise", async () => {
  const { teacher, classId, post } = await onThePath({ grade: 1 });
  const ada = await makeStudent(classId);
  const heard = async () =>
    (await db().student.findMany({ where: { classId }, orderBy: { givenName: "asc" } })).map(
      ({ readAloud }) => readAloud,
    );
  expect(await heard()).toEqual(["button"]);
  await post({ grade: 0 });
  await enrollStudents(teacher, classId, [{ givenName: "Zed" }]);
  expect(await heard()).toEqual(["always", "always"]);
  await db().student.update({ where: { id: ada.id }, data: { readAloud: "button" } });
  await post({ grade: 0, minutes: 5 });
  expect(await heard()).toEqual(["button", "always"]);
});
