import { expect, it } from "vitest";
import { viewBoard } from "../board/view-board";
import { viewProjector } from "../board/view-projector";
import { db } from "../platform/db";
import { viewHome } from "../home/view-home";
import { startTable } from "../play/start-table";
import { viewTable } from "../play/view-table";
import { viewSeating } from "../seating/view-seating";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { listClasses } from "./list-classes";
import { pauseClass } from "./pause-class";

useTestDatabase();

it.each([
  [3.9, true],
  [4.1, false],
  [17, false],
])("after %d hours every page agrees that paused is %s, and a new pause holds", async (hours, paused) => {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  const child = await makeStudent(classId);
  const { id } = await startTable(child, { preset: "make5" });
  const everywhere = async () => [
    (await viewHome(child)).paused,
    (await viewTable(child, id)).paused,
    (await viewBoard(teacher, classId)).paused,
    (await viewProjector(teacher, classId, new Headers())).paused,
    (await viewSeating(teacher, classId)).paused,
    (await listClasses(teacher))[0].pausedAt !== null,
  ];
  const pausedAt = new Date(Date.now() - hours * 3_600_000);
  await db().class.update({ where: { id: classId }, data: { pausedAt } });
  expect(await everywhere()).toEqual(Array(6).fill(paused));
  await pauseClass(teacher, classId, true);
  expect(await everywhere()).toEqual(Array(6).fill(true));
});
