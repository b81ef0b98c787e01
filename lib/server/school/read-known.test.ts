import { expect, it } from "vitest";
import { db } from "../platform/db";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { versionOfKnown } from "./read-known";

useTestDatabase();

it("has a new version after each change to staff, classes or children, and only then", async () => {
  const { id: classId } = await makeClass(await makeTeacher());
  await makeStudent(classId);
  const changes = [
    () => db().session.deleteMany(),
    () => db().student.updateMany({ data: { givenName: "Bo" } }),
    () => db().enrollment.updateMany({ data: { leftAt: new Date() } }),
    () => db().class.updateMany({ data: { name: "2C" } }),
    () => db().classTeacher.deleteMany(),
    makeTeacher,
  ];
  const differs = [];
  for (const change of changes) {
    const before = await versionOfKnown(db());
    await change();
    differs.push((await versionOfKnown(db())) !== before);
  }
  expect(differs).toEqual([false, true, true, true, true, true]);
});
