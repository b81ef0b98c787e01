import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { addDays } from "@/lib/calendar/days";
import { progressOf } from "@/lib/reports/aims";
import { viewBoard } from "../board/view-board";
import { today } from "../classes/days";
import { exportClass } from "../exports/export-class";
import { viewHome } from "../home/view-home";
import { db } from "../platform/db";
import { parentReports } from "../printouts/parent-reports";
import { deleteStudent } from "../privacy/delete-student";
import { exportStudent } from "../privacy/export-student";
import { classNews } from "../reports/class-news";
import { moveStudent } from "../students/move-student";
import { updateStudent } from "../students/update-student";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { setAim } from "./change-aims";
import { classCheckups } from "./class-checkups";
import { giveCheckup, stopCheckup } from "./give-checkup";
import { addNote } from "./notes";
import { enterPaperResults } from "./paper-results";
import { studentGrowth } from "./student-growth";
import { answerCheckup, startCheckup, viewCheckup } from "./take-checkup";

useTestDatabase();

const kind = "addWithin10";
const later = (minutes: number) => new Date(Date.now() + minutes * 60_000);

async function room() {
  const teacher = await makeTeacher();
  const { id: classId, timeZone } = await makeClass(teacher);
  const ana = await makeStudent(classId, { givenName: "Ana", createdAt: new Date("2020-01-01") });
  const ben = await makeStudent(classId, { givenName: "Ben" });
  const give = (more = {}) => giveCheckup(teacher, classId, { kind, when: "now", ...more });
  /** Starts it, and makes the answers: "." is right and "x" wrong. */
  const begin = async (pattern: string) => {
    const { id } = await startCheckup(ana);
    const { problems } = await viewCheckup(ana, id);
    const answers = [...pattern].map((mark, index) => ({
      index,
      value: problems[index][0] + problems[index][1] + Number(mark === "x"),
      milliseconds: 4000,
    }));
    return { id, answers };
  };
  const results = async (now?: Date) => (await studentGrowth(teacher, classId, ana.id, now)).results;
  const file = async (name: string) =>
    parse(await (await exportClass(teacher, classId, name, { mark: "accuracy" })).text(), {
      columns: true,
      bom: true,
    });
  return {
    teacher,
    classId,
    ana,
    ben,
    give,
    begin,
    results,
    file,
    day: (days: number) => addDays(today(timeZone), days),
  };
}

test("a chosen child takes it once, is told no verdict, and it counts toward no accuracy or fact", async () => {
  const { teacher, classId, ana, ben, give, begin, results } = await room();
  await updateStudent(teacher, ana.id, { readAloud: "always", switches: true });
  await give({ studentIds: [ana.id] });
  expect([(await viewHome(ana)).checkup, (await viewHome(ben)).checkup]).toEqual([{ begun: false }, null]);
  await expect(startCheckup(ben)).rejects.toMatchObject({ status: 404 });

  const { id, answers } = await begin("x....x....x....x....");
  expect(await answerCheckup(ana, id, answers.slice(0, 2), later(1))).toEqual({
    answered: 2,
    finished: false,
  });
  expect(await startCheckup(ana)).toEqual({ id });
  expect(Object.keys(await viewCheckup(ana, id)).sort()).toEqual([
    "answered",
    "finished",
    "id",
    "operation",
    "problems",
  ]);
  await expect(viewCheckup(ben, id)).rejects.toMatchObject({ status: 404 });
  expect((await viewBoard(teacher, classId)).tiles[0]).toMatchObject({
    status: "playing",
    detail: "checkup",
  });

  await updateStudent(teacher, ana.id, { switches: false });
  const secondTry = { ...answers[0], value: answers[0].value - 1 };
  await Promise.all([1, 2].map(() => answerCheckup(ana, id, [secondTry, ...answers.slice(1)], later(5))));
  expect(await results()).toMatchObject([
    { status: "finished", right: 16, perMinute: 12, supports: ["readAloud", "switches"] },
  ]);
  expect((await viewHome(ana)).checkup).toBeNull();
  const where = { studentId: ana.id };
  expect([
    await db().prompt.count({ where }),
    await db().dailyTotal.count({ where }),
    await db().factMemory.count({ where }),
  ]).toEqual([0, 0, 0]);
});

test("it stops after six misses, refuses a gap, and takes no more time than has passed", async () => {
  const { ana, give, begin, results } = await room();
  await give();
  const { id, answers } = await begin("..xxxxxx..");
  await expect(answerCheckup(ana, id, answers.slice(1))).rejects.toMatchObject({ status: 400 });
  const { startedAt } = await db().checkupResult.findUnique({ where: { id } });
  expect(await answerCheckup(ana, id, answers, new Date(+startedAt + 30_000))).toEqual({
    answered: 8,
    finished: true,
  });
  expect(await results()).toMatchObject([{ status: "finished", right: 2, perMinute: 4 }]);
});

test("one left overnight is abandoned and begun afresh, but answers that were waiting still finish it", async () => {
  const { teacher, ana, give, begin, results, file } = await room();
  const { ids } = await give();
  const { id, answers } = await begin(".".repeat(20));
  await answerCheckup(ana, id, answers.slice(0, 3), later(1));
  expect((await file("checkups"))[0]).toMatchObject({ Status: "under way", "Right of 20": "" });
  const tomorrow = later(24 * 60);
  expect(await viewCheckup(ana, id, tomorrow)).toBeNull();
  expect(await results(tomorrow)).toMatchObject([{ status: "abandoned" }]);
  await db().class.updateMany({ where: { id: ana.classId }, data: { schoolDays: [1, 2, 3, 4, 5, 6, 7] } });
  expect(await startCheckup(ana, tomorrow)).not.toEqual({ id });

  await stopCheckup(teacher, ids[0]);
  await answerCheckup(ana, id, answers, tomorrow);
  const [first, second] = await results(tomorrow);
  expect(first).toMatchObject({ status: "finished", right: 20 });
  expect(second.form).not.toBe(first.form);
});

test("seasons open on their own days, and a past day or another class's child is refused", async () => {
  const { teacher, classId, ana, give, day } = await room();
  await give({ when: "seasons", seasons: { autumn: null, winter: day(30), spring: day(90) } });
  expect((await viewHome(ana)).checkup).toBeNull();
  expect((await classCheckups(teacher, classId)).running.map(({ closesOn }) => closesOn)).toEqual([
    day(43),
    day(103),
  ]);
  await expect(give({ when: "seasons", seasons: { autumn: day(-1) } })).rejects.toThrow("autumn has passed");
  const stranger = await makeStudent((await makeClass(teacher)).id);
  await expect(give({ studentIds: [stranger.id] })).rejects.toMatchObject({ status: 404 });
});

test("an aim's figures agree on the child's page, the class's pages, the parent's report and the files", async () => {
  const { teacher, classId, ana, day, file } = await room();
  const enter = (days: number, right: number) =>
    enterPaperResults(teacher, classId, {
      kind,
      day: day(days),
      results: [{ studentId: ana.id, right, seconds: 120 }],
    });
  for (const [days, right] of [
    [-30, 19],
    [-30, 7],
    [-29, 9],
    [-28, 8],
    [-21, 8],
    [-14, 9],
    [-7, 9],
    [0, 10],
  ])
    await enter(days, right);
  await expect(enter(1, 5)).rejects.toThrow("not come yet");
  await setAim(teacher, ana.id, { kind, measure: "right", target: 18, dueOn: day(42) });
  await addNote(teacher, ana.id, { text: '=HYPERLINK("x") <b>', day: day(-10) });

  const { aims, results } = await studentGrowth(teacher, classId, ana.id);
  const { baseline, run, points } = progressOf(aims[0], results);
  expect({ baseline, run }).toMatchObject({ baseline: { value: 8 }, run: { side: "below", length: 4 } });
  expect((await classCheckups(teacher, classId)).aims).toMatchObject([{ baseline, run }]);
  expect((await classNews(teacher, classId, null)).aims).toMatchObject([{ run }]);
  const [{ growth }] = await parentReports(teacher, classId, [ana.id], {});
  expect(growth.checkups).toMatchObject([{ first: { right: 7, paper: true }, latest: { right: 10 } }]);

  const rights = points.map(({ value }) => String(value));
  expect((await file("checkups")).map((row) => [row["Right of 20"], row["Taken on"]])).toEqual(
    rights.map((right) => [right, "paper"]),
  );
  const rows = await file("aims");
  expect(rows.map((row) => row.Value)).toEqual(["8", "18", ...rights, ""]);
  expect(rows.slice(5, 9).map((row) => [row.Line, row["Four in a row"]])).toEqual(
    ["9", "10", "11", "12"].map((line) => [line, "below"]),
  );
  expect(rows.at(-1).Note).toBe(`'=HYPERLINK("x") <b>`);
});

test("notes, aims and results go with the child's move, export and deletion, and the child receives no note", async () => {
  const { teacher, classId, ana, day } = await room();
  await enterPaperResults(teacher, classId, {
    kind,
    day: day(0),
    results: [{ studentId: ana.id, right: 4 }],
  });
  await setAim(teacher, ana.id, { kind, measure: "right", target: 18, dueOn: day(42) });
  await addNote(teacher, ana.id, { text: "Private words" });
  expect(JSON.stringify(await viewHome(ana))).not.toContain("Private");

  const next = await makeClass(teacher);
  await moveStudent(teacher, ana.id, next.id);
  expect(await studentGrowth(teacher, next.id, ana.id)).toMatchObject({
    results: [{ right: 4 }],
    aims: [{ target: 18 }],
    notes: [{ text: "Private words" }],
  });
  let text = "";
  for await (const piece of await exportStudent(teacher, ana.id)) text += piece;
  expect(JSON.parse(text)).toMatchObject({
    checkupResults: [{ right: 4, day: day(0) }],
    aims: [{ dueOn: day(42) }],
    notes: [{ text: "Private words" }],
  });

  await deleteStudent(teacher, ana.id, "Ana");
  const where = { studentId: ana.id };
  expect([
    await db().note.count({ where }),
    await db().aim.count({ where }),
    await db().checkupResult.count({ where }),
  ]).toEqual([0, 0, 0]);
});
