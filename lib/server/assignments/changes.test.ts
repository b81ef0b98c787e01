import { expect, test } from "vitest";
import { db } from "../platform/db";
import { moveStudent } from "../students/move-student";
import { bringBackStudent, removeStudent } from "../students/remove-student";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { requireAssignment } from "./access";
import { assignmentsOfStudent } from "./assignments-of-student";
import { copyAssignment } from "./copy-assignment";
import { createAssignment } from "./create-assignment";
import { basisOf, closeAssignment, updateAssignment } from "./update-assignment";

useTestDatabase();

async function assignedToTwo() {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  const [ada, ben] = [await makeStudent(classId), await makeStudent(classId)];
  await makeStudent(classId);
  const input = { preset: "make5", studentIds: [ada.id, ben.id] };
  const { id } = await createAssignment(teacher, classId, input);
  const read = (which = id) => requireAssignment(teacher, which, "read");
  return { teacher, classId, ada, ben, input, id, read };
}

test("a copy is for the chosen children who are left, and is refused when none is", async () => {
  const { teacher, classId, ada, ben, id, read } = await assignedToTwo();
  await removeStudent(teacher, ada.id);
  expect((await read((await copyAssignment(teacher, id, classId)).id)).studentIds).toEqual([ben.id]);
  await removeStudent(teacher, ben.id);
  await expect(copyAssignment(teacher, id, classId)).rejects.toThrow("would be for nobody");
  expect(await db().assignment.count({ where: { classId } })).toBe(2);
});

test("a copy in another class is for everyone, also when a chosen child has moved there", async () => {
  const { teacher, ada, id, read } = await assignedToTwo();
  const other = await makeClass(teacher);
  await moveStudent(teacher, ada.id, other.id);
  expect((await read((await copyAssignment(teacher, id, other.id)).id)).studentIds).toBeNull();
});

test("an edit made while a chosen child is removed leaves them chosen", async () => {
  const { teacher, ada, ben, id } = await assignedToTwo();
  await removeStudent(teacher, ada.id);
  await updateAssignment(teacher, id, { preset: "yacht", studentIds: [ben.id] });
  await bringBackStudent(teacher, ada.id);
  expect(await assignmentsOfStudent(ada.id)).toMatchObject([{ id }]);
});

test.each(["games", "studentIds", "dueOn"])(
  "a form opened before a change of %s is refused",
  async (field) => {
    const { teacher, ada, input, id, read } = await assignedToTwo();
    const basis = basisOf(await read());
    const theirs = { [field]: { games: 3, studentIds: [ada.id], dueOn: "2098-01-01" }[field] };
    await closeAssignment(teacher, id, true);
    await updateAssignment(teacher, id, { ...input, ...theirs, basis });
    await expect(updateAssignment(teacher, id, { ...input, title: "Mine", basis })).rejects.toMatchObject({
      status: 409,
      code: "changedMeanwhile",
    });
    expect(await read()).toMatchObject({ ...theirs, title: "Make 5" });
  },
);
