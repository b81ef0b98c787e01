import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { viewBoard } from "../board/view-board";
import { exportClass, exportOverview } from "../exports/export-class";
import { startTable } from "../play/start-table";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";

useTestDatabase();

test("namesakes are told apart on the board and in exports", async () => {
  const teacher = await makeTeacher();
  const { id: classId } = await makeClass(teacher);
  await makeStudent(classId, { givenName: "Ana", familyName: "Lopez", nameNumber: 1 });
  const second = await makeStudent(classId, { givenName: "Ana", familyName: "Lopez", nameNumber: 2 });
  await playTable(second, (await startTable(second, { preset: "make5" })).id, { prompts: 1 });
  const recordsOf = async (kind) =>
    parse(await (await exportClass(teacher, classId, kind, { mark: "accuracy" })).text(), { columns: true });

  const names = ["Ana Lopez (Ana 1)", "Ana Lopez (Ana 2)"];
  expect((await viewBoard(teacher, classId)).tiles.map(({ fullName }) => fullName).sort()).toEqual(names);
  expect((await exportOverview(teacher, classId)).withoutAnyId.sort()).toEqual(names);
  const asked = (await recordsOf("students")).map((record) => [
    record["Signs in as"],
    record["Overall: asked"],
  ]);
  expect(Object.fromEntries(asked)).toEqual({ "Ana 1": "0", "Ana 2": "1" });
  expect(await recordsOf("attempts")).toMatchObject([{ "Signs in as": "Ana 2" }]);
});
