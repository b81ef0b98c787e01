import { expect, it } from "vitest";
import { db } from "../platform/db";
import { moveStudent } from "../students/move-student";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { confirmImport } from "./confirm-import";
import { previewImport } from "./preview-import";

useTestDatabase();

async function classroom() {
  const teacher = await makeTeacher();
  const { id } = await makeClass(teacher);
  const inputOf = (text, more = {}) => ({ list: { text }, options: {}, answers: {}, ...more });
  const preview = (text, more?) => previewImport(teacher, id, inputOf(text, more));
  const prepare = async (text, more?) => {
    const { basis } = await preview(text, more);
    return () => confirmImport(teacher, id, { ...inputOf(text, more), basis });
  };
  const names = async () =>
    (await db().student.findMany({ where: { classId: id } }))
      .map((each) => `${each.givenName} ${each.familyName} ${each.externalId ?? ""}`.trim())
      .sort();
  return { id, teacher, inputOf, preview, prepare, names };
}

it("stores nothing until confirmed, removes nobody, and changes nothing the second time", async () => {
  const { id, prepare, names } = await classroom();
  await makeStudent(id, { givenName: "Wren", familyName: "Fox" });
  await makeStudent(id, { givenName: "Tom", familyName: "Oduya" });
  const list = "Name,ID\nInés Vega,071\nTom Oduya,072";
  const confirm = await prepare(list);
  expect(await names()).toEqual(["Tom Oduya", "Wren Fox"]);
  expect(await confirm()).toEqual({ added: 1, updated: 1 });
  expect(await (await prepare(list))()).toEqual({ added: 0, updated: 0 });
  expect(await names()).toEqual(["Inés Vega 071", "Tom Oduya 072", "Wren Fox"]);
});

it("leaves each child's record under their own name when row numbers shift", async () => {
  const { id, preview, prepare, names } = await classroom();
  const lee = await makeStudent(id, { givenName: "Sam", familyName: "Lee", externalId: "1" });
  await makeStudent(id, { givenName: "Sam", familyName: "Wu", externalId: "2" });
  await makeStudent(id, { givenName: "Wren", familyName: "Fox", externalId: "3" });
  const list = "ID,Name\n1,Sam Abara\n2,Sam Lee\n3,Sam Wu";
  expect(await preview(list)).toMatchObject({ missing: ["Wren Fox"], notListed: 1 });
  expect(await (await prepare(list))()).toEqual({ added: 1, updated: 2 });
  expect(await names()).toEqual(["Sam Abara 1", "Sam Lee 2", "Sam Wu 3", "Wren Fox"]);
  expect(await db().student.findUnique({ where: { id: lee.id } })).toMatchObject({ familyName: "Lee" });
});

it("does not add a child again to the class that they were moved out of", async () => {
  const { id, teacher, preview } = await classroom();
  const wren = await makeStudent(id, { givenName: "Wren", familyName: "Fox" });
  await moveStudent(teacher, wren.id, (await makeClass(teacher)).id);
  expect(await preview("Wren Fox")).toMatchObject({
    entries: [{ action: "skip", why: expect.stringContaining("Was moved to another class") }],
    missing: [],
  });
  await moveStudent(teacher, wren.id, id);
  expect((await preview("Wren Fox")).entries).toMatchObject([{ action: "keep" }]);
});

it("stores a preferred name as the nickname, unless the teacher has given one", async () => {
  const { id, prepare } = await classroom();
  await makeStudent(id, { givenName: "Thomas", familyName: "Oduya", nickname: "Tommy" });
  await (
    await prepare("First,Last,Preferred name\nThomas,Oduya,Tom\nBenjamin,Okafor,Ben")
  )();
  const students = await db().student.findMany({ where: { classId: id } });
  expect(students.map(({ nickname }) => nickname).sort()).toEqual(["Ben", "Tommy"]);
});

it("adds nobody twice when confirmed twice at once", async () => {
  const { prepare, names } = await classroom();
  const confirm = await prepare("Kim Lee\nKim Lee", { answers: { 2: "add" } });
  const results = await Promise.allSettled([confirm(), confirm()]);
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await names()).toEqual(["Kim Lee", "Kim Lee"]);
});

it("stores nothing while a question is open or no class is picked", async () => {
  const { prepare, names } = await classroom();
  await expect((await prepare("Tom Oduya\nKim Lee\nKim Lee"))()).rejects.toThrow("Line 3 needs your choice");
  const school = "Name,Class\nTom Oduya,2A\nKim Lee,2B";
  await expect((await prepare(school))()).rejects.toThrow("several classes");
  expect(await names()).toEqual([]);
  await (
    await prepare(school, { options: { className: "2B" } })
  )();
  expect(await names()).toEqual(["Kim Lee"]);
});

it("makes no update either when the class would pass its limit", async () => {
  const { id, prepare, names } = await classroom();
  await makeStudent(id, { givenName: "Wren", familyName: "Fox" });
  await makeStudent(id, { givenName: "Tom", familyName: "Oduya" });
  const list = ["Name,ID", "Tom Oduya,x", ...Array.from({ length: 199 }, (_, n) => `Kim Lee,${n}`)].join(
    "\n",
  );
  await expect((await prepare(list))()).rejects.toThrow("this would make 201");
  expect(await names()).toEqual(["Tom Oduya", "Wren Fox"]);
});

it("refuses a file that did not decode, with a code that the page offers encodings for", async () => {
  const { preview } = await classroom();
  const list = { base64: Buffer.from("Renée", "latin1").toString("base64") };
  await expect(preview("", { list })).rejects.toMatchObject({ status: 400, code: "encoding" });
  const { entries } = await preview("", { list, options: { encoding: "windows-1252" } });
  expect(entries).toMatchObject([{ givenName: "Renée", action: "add" }]);
});

it("is closed to a coach, a student and another teacher", async () => {
  const { id, inputOf } = await classroom();
  const coach = await makeTeacher();
  await db().classTeacher.create({ data: { classId: id, teacherId: coach.id, role: "coach" } });
  for (const [actor, status] of [
    [coach, 403],
    [await makeStudent(id), 403],
    [await makeTeacher(), 404],
  ]) {
    await expect(previewImport(actor, id, inputOf("Tom"))).rejects.toMatchObject({ status });
    await expect(confirmImport(actor, id, inputOf("Tom", { basis: "" }))).rejects.toMatchObject({ status });
  }
});
