import { randomUUID } from "node:crypto";
import { parse } from "csv-parse/sync";
import { beforeAll, expect, it } from "vitest";
import { overall } from "@/lib/reports/accuracy";
import { readPastedNames } from "@/lib/roster/read-roster";
import { db } from "../platform/db";
import { sendCommand } from "../play/send-command";
import { startTable } from "../play/start-table";
import { parentReports } from "../printouts/parent-reports";
import { classDashboard } from "../reports/class-dashboard";
import { useTestDatabase } from "../testing/database";
import { testSurroundings } from "../testing/play-table";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { PROMPTS_A_PAGE } from "./attempts-file";
import { csvResponse } from "./csv";
import { exportClass, exportOverview } from "./export-class";
import { headingsOf } from "./headings";

useTestDatabase();

let teacher, room, sevens, ada;

/*
 * The history, in first tries right of prompts asked:
 *
 *            Sevens (1 game)    Little Yacht (2 games)     Free play    In all
 *   Ada      6 of 8, unfinished   5 of 6, one game finished   1 of 2      12 of 16
 *   =1+1     0 of 1, a hint only  not given it                            0 of 1
 *   Wren     nothing              not given it
 */
beforeAll(async () => {
  teacher = await makeTeacher();
  room = await makeClass(teacher, { name: 'Año 2 "B"/一班', timeZone: "America/Chicago" });
  ada = await makeStudent(room.id, {
    givenName: "Ada",
    familyName: "Núñez",
    externalId: "00123",
    canvasId: "88",
    canvasLogin: "anunez",
    section: "2B",
  });
  const formula = await makeStudent(room.id, { givenName: "=1+1", familyName: "Sum;=2", externalId: "S-2" });
  await makeStudent(room.id, { givenName: "Wren" });
  await makeStudent(room.id, { givenName: "Gone", externalId: "9", removedAt: new Date() });
  sevens = await makeAssignment(room.id, { title: "Sevens", createdAt: new Date("2026-03-01") });
  const yacht = await makeAssignment(room.id, {
    preset: "littleYacht",
    rules: { card: "numbers" },
    games: 2,
    wholeClass: false,
  });
  await db().assignmentStudent.create({ data: { assignmentId: yacht.id, studentId: ada.id } });
  await makeAssignment(room.id, { title: "Next term", startsOn: new Date("2099-01-01") });

  const play = async (what, playing) => playTable(ada, (await startTable(ada, what)).id, playing);
  await play(
    { assignmentId: sevens.id },
    { prompts: 8, wrong: (index) => index < 2, at: new Date("2026-03-03T03:00:00Z") },
  );
  await play({ assignmentId: yacht.id }, { wrong: (index) => index === 5 });
  await play({ preset: "make5" }, { prompts: 2, wrong: (index) => index === 0 });
  const { id } = await startTable(formula, { assignmentId: sevens.id });
  for (const command of [
    { type: "roll", version: 0 },
    { type: "hint", prompt: 1, step: 0 },
  ]) {
    await sendCommand(formula.sessionId, id, { id: randomUUID(), seat: 0, ...command }, testSurroundings());
  }
});

const download = (kind, choices = {}, classId = room.id) =>
  exportClass(teacher, classId, kind, { mark: "accuracy", ...choices });
const linesOf = async (...what) => (await (await download(...what)).text()).trimEnd().split("\r\n");
const recordsOf = async (...what) => parse(await (await download(...what)).text(), { columns: true });
const total = (records, column) => records.reduce((sum, record) => sum + Number(record[column]), 0);

it("writes Canvas's layout, with an ID only where Canvas gave one", async () => {
  expect(await linesOf("canvas")).toEqual([
    "Student,ID,SIS User ID,SIS Login ID,Section,Sevens,Little Yacht",
    "Points Possible,,,,,100,100",
    '"Núñez, Ada",88,00123,anunez,2B,75,83',
    '"Sum;=2, =1+1",,S-2,,,0,',
    "Wren,,,,,,",
  ]);
});

it("writes Moodle's layout, with a dash for no mark and no row without an ID", async () => {
  expect(await linesOf("moodle", { mark: "completion" })).toEqual([
    "ID number,First name,Last name,Sevens,Little Yacht",
    "00123,Ada,Núñez,0,50",
    `S-2,'=1+1,"Sum;=2",0,-`,
  ]);
  expect(await exportOverview(teacher, room.id)).toMatchObject({
    withoutSchoolId: ["Wren"],
    withoutAnyId: ["Wren"],
  });
});

it("gives each student a row, in which no prompts is empty and not 0%", async () => {
  expect(await recordsOf("students")).toMatchObject([
    {
      "Student ID": '="00123"',
      "Overall: accuracy %": "75",
      "Overall: right": "12",
      "Overall: asked": "16",
      "Sevens: right": "6",
      "Sevens: asked": "8",
      "Little Yacht: accuracy %": "83",
      "Little Yacht: completion %": "50",
    },
    {
      "First name": "'=1+1",
      "Overall: accuracy %": "0",
      "Overall: asked": "1",
      "Little Yacht: completion %": "",
    },
    { "First name": "Wren", "Overall: accuracy %": "", "Sevens: completion %": "0" },
  ]);
});

it("keeps every released column in place, and puts new ones last", async () => {
  const counts = (name) => `${name}: accuracy %,${name}: right,${name}: asked`;
  const marks = (name) => `${name}: completion %,${name}: late,${counts(name)}`;
  expect((await linesOf("students"))[0]).toBe(
    [
      "First name,Last name,Student ID",
      ...["Overall", "Adding", "Finding", "Rules"].map(counts),
      ...["Sevens", "Little Yacht"].map(marks),
      "Signs in as",
      ...["Subtracting", "Multiplying"].map(counts),
    ].join(),
  );
  expect((await linesOf("attempts"))[0]).toBe(
    [
      "First name,Last name,Student ID,Time,Assignment,Game,Kind of dice,Table,Prompt,Kind of prompt,Part,Skill",
      "Dice,Question,Right answer,Try,Answer,Correct,Hint step,Milliseconds,Possible mistakes",
      "Counts as asked,Counts as right,Signs in as,Why not counted",
    ].join(),
  );
});

it("gives each attempt a row, in the class's time zone, and its counts add up to the dashboard's", async () => {
  const records = await recordsOf("attempts");
  // Ada's 16 prompts with 4 second tries, and the hint.
  expect(records).toHaveLength(21);
  expect(records.slice(0, 2)).toMatchObject([
    { Time: "2026-03-02 21:00:05", Assignment: "Sevens", Try: "1", Correct: "0", Milliseconds: "5000" },
    { Try: "2", Correct: "1", "Counts as asked": "0" },
  ]);
  expect(records.at(-1)).toMatchObject({
    Try: "",
    Answer: "hint only",
    "Counts as asked": "1",
    "Counts as right": "0",
  });
  expect([total(records, "Counts as right"), total(records, "Counts as asked")]).toEqual([12, 17]);
  expect(overall((await classDashboard(teacher, room.id, {})).parts)).toEqual({ right: 12, asked: 17 });
});

it("prints the same figures for a parent, by the class's days", async () => {
  const [all] = await parentReports(teacher, room.id, [ada.id], {});
  expect([overall(all.parts), all.period.from]).toEqual([{ right: 12, asked: 16 }, "2026-03-02"]);
  const [oneDay] = await parentReports(teacher, room.id, [ada.id], { from: "2026-03-02", to: "2026-03-02" });
  expect([overall(oneDay.parts), oneDay.daysPlayed]).toEqual([{ right: 6, asked: 8 }, 1]);
});

it("narrows every file to one assignment", async () => {
  const only = { assignment: sevens.id };
  expect((await linesOf("moodle", only))[1]).toBe("00123,Ada,Núñez,75");
  expect(total(await recordsOf("attempts", only), "Counts as asked")).toBe(9);
  expect(total(await recordsOf("students", only), "Overall: asked")).toBe(9);
});

it("loses and repeats no row between pages, even when prompts share a time", async () => {
  const { id: classId } = await makeClass(teacher);
  const child = await makeStudent(classId);
  const { id: tableId } = await startTable(child, { preset: "make5" });
  await playTable(child, tableId, { prompts: 1 });
  const prompt = await db().prompt.findFirstOrThrow({ where: { tableId } });
  const numbers = Array.from({ length: PROMPTS_A_PAGE * 2.5 }, (_, index) => index + 2);
  const at = (number) => new Date(prompt.at.getTime() + Math.ceil(number / 7));
  await db().prompt.createMany({ data: numbers.map((number) => ({ ...prompt, number, at: at(number) })) });
  expect((await recordsOf("attempts", {}, classId)).map((record) => Number(record.Prompt))).toEqual([
    1,
    ...numbers,
  ]);
});

it("starts with a byte-order mark and names the file safely after the class", async () => {
  const response = await download("students");
  expect(response.headers.get("content-disposition")).toMatch(
    /^attachment; filename="[^"]+\.csv"; filename\*=UTF-8''A%C3%B1o%202%20-B--%E4%B8%80%E7%8F%AD%20students/,
  );
  expect([...new Uint8Array(await response.arrayBuffer()).slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
});

it("reads its own files back as class lists", async () => {
  for (const kind of ["students", "canvas", "moodle"]) {
    const [first, second] = readPastedNames((await linesOf(kind)).join("\n")).students;
    expect(first.person).toMatchObject({ givenName: "Ada", familyName: "Núñez", externalId: "00123" });
    expect(second.person.givenName).toBe("=1+1");
  }
});

it("reads no further than the download has got, and stops when it is cancelled", async () => {
  let [read, closed] = [0, false];
  async function* endless() {
    try {
      for (;;) yield [[read++]];
    } finally {
      closed = true;
    }
  }
  const reader = csvResponse("endless.csv", endless()).body.getReader();
  await reader.read();
  await new Promise(setImmediate);
  expect(read).toBe(2);
  await reader.cancel();
  expect(closed).toBe(true);
});

it("gives gradebooks headings that they cannot mistake", () => {
  expect(headingsOf(["Yacht", "Yacht", "Week (2)", "Final Score", "Section"])).toEqual([
    "Yacht",
    "Yacht #2",
    "Week [2]",
    "Final score",
    "Section #2",
  ]);
});

it("refuses a student, another teacher, another class's assignment and an unknown kind", async () => {
  const choices = { mark: "accuracy" } as const;
  await expect(exportClass(ada, room.id, "students", choices)).rejects.toMatchObject({ status: 403 });
  await expect(exportClass(await makeTeacher(), room.id, "students", choices)).rejects.toMatchObject({
    status: 404,
  });
  await expect(
    download("canvas", { assignment: sevens.id }, (await makeClass(teacher)).id),
  ).rejects.toMatchObject({ status: 404 });
  await expect(download("constructor")).rejects.toMatchObject({ status: 404 });
});
