import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { sentencesOf } from "@/components/teach/dashboard/sentences";
import { addDays, startOfDay } from "@/lib/calendar/days";
import { countIn } from "@/lib/reports/accuracy";
import { periodAround } from "@/lib/reports/periods";
import { today, toDateColumn } from "../classes/days";
import { exportClass } from "../exports/export-class";
import { classPath } from "../path/teacher/class-path";
import { db } from "../platform/db";
import { readTable } from "../play/read-table";
import { startTable } from "../play/start-table";
import { parentReports } from "../printouts/parent-reports";
import { updateStudent } from "../students/update-student";
import { useTestDatabase } from "../testing/database";
import { makePathClass } from "../testing/path-class";
import { makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { classDashboard } from "./class-dashboard";
import { classNews } from "./class-news";
import { classWeek, studentWeeks } from "./weeks";

useTestDatabase();

const LONG_AGO = new Date("2020-01-01");

async function room() {
  const teacher = await makeTeacher();
  const { id: classId, timeZone } = await makeClass(teacher);
  const lastWeek = periodAround(addDays(today(timeZone), -7), "week");
  const add = (givenName: string, createdAt = LONG_AGO) => makeStudent(classId, { givenName, createdAt });
  /** Plays `prompts` stones, 10 seconds apart, this many hours into a day of last week. */
  async function play(child, day: number, hours: number, prompts: number, wrong?) {
    const at = new Date(startOfDay(addDays(lastWeek.from, day), timeZone).getTime() + hours * 3_600_000);
    for (let left = prompts, time = +at; left > 0;) {
      const { id } = await startTable(child, { preset: "addingStones" }, new Date(time));
      const { asked } = await playTable(child, id, { at: new Date(time), prompts: left, wrong });
      [left, time] = [left - asked, time + asked * 10_000];
    }
  }
  const says = async () =>
    sentencesOf(await classNews(teacher, classId, await classPath(teacher, classId)), classId);
  return { teacher, classId, lastWeek, add, play, says };
}

test("a week's days, minutes and accuracy agree on every page, printout and file, and idle gaps do not count", async () => {
  const { teacher, classId, lastWeek, add, play } = await room();
  const ana = await add("Ana");
  await add("Ben");
  await play(ana, 0, 9, 12);
  await play(ana, 0, 13, 18);
  await play(ana, 6, 23.9, 6, (index) => index < 2);
  await play(ana, 7, 0.01, 3);

  const { students, days } = await classWeek(teacher, classId, lastWeek.to);
  const [{ week }, idle] = students;
  expect(week).toMatchObject({ days: 2, minutes: 6, minutesByDay: { [lastWeek.from]: 5, [lastWeek.to]: 1 } });
  expect(countIn(week.parts, "arithmetic")).toEqual({ right: 34, asked: 36 });
  expect(idle.week).toMatchObject({ days: 0, minutes: 0 });
  expect(days).toContain(lastWeek.to);

  expect((await studentWeeks(teacher, classId, ana.id)).at(-2)).toEqual(week);
  expect((await classDashboard(teacher, classId, lastWeek)).students[0].parts).toEqual(week.parts);
  expect(await parentReports(teacher, classId, [ana.id], lastWeek)).toMatchObject([
    { daysPlayed: 2, parts: week.parts },
  ]);
  expect((await classNews(teacher, classId, null)).practice).toMatchObject({ practiced: 1, days: 2 });
  for (const [choices, rows] of [
    [{ week: lastWeek.to }, 2],
    [{}, 4],
  ]) {
    const file = await exportClass(teacher, classId, "weeks", { mark: "accuracy", ...choices });
    const all = parse(await file.text(), { columns: true, bom: true });
    expect(all).toHaveLength(rows);
    expect(all[0]).toMatchObject({
      ...{ "First name": "Ana", "Week of": lastWeek.from, "Days practiced": "2", Minutes: "6" },
      ...{
        "Arithmetic right first try": "34",
        "Arithmetic asked": "36",
        "Monday minutes": "5",
        "Sunday minutes": "1",
      },
    });
  }
});

test("the first page names who did not practice, but not a child who joined since, and says nothing of a new class", async () => {
  const { add, play, says } = await room();
  await add("Newcomer", new Date());
  expect(await says()).toEqual([]);
  const [ana, ben] = [await add("Ana"), await add("Ben")];
  expect(await says()).toMatchObject([{ says: "Nobody practiced last week." }]);
  await play(ana, 1, 9, 3);
  expect(await says()).toMatchObject([
    { says: "Ben did not practice last week.", evidence: expect.stringContaining("1 did, on about 1 day") },
  ]);
  await play(ben, 2, 9, 15, () => true);
  expect((await says()).map((sentence) => sentence.says)).toEqual([
    "Everyone practiced last week.",
    "Ben needs help with adding within 10.",
  ]);
});

test("a day of placement is a day practiced, and who moved on is told until the week after", async () => {
  const { teacher, classId, child, play, on } = await makePathClass();
  await play(on(0));
  expect((await classWeek(teacher, classId)).students[0].week.days).toBe(1);
  const { timeZone } = await db().class.findUnique({ where: { id: classId } });
  const monday = periodAround(addDays(today(timeZone), -7), "week").from;
  for (const [since, told] of [
    [monday, 1],
    [addDays(monday, -1), 0],
  ]) {
    const place = { stage: 4, reason: "movedOn", since: toDateColumn(since) };
    await db().pathPlace.upsert({
      where: { studentId: child.id },
      create: { studentId: child.id, ...place },
      update: place,
    });
    expect((await classNews(teacher, classId, await classPath(teacher, classId))).movedOn).toHaveLength(told);
  }
});

test("a child with shorter days gets half the minutes and half the stones", async () => {
  const { teacher, classId, assignmentId, child } = await makePathClass({ minutes: 10 });
  const other = await makeStudent(classId);
  await updateStudent(teacher, child.id, { shortDays: true });
  const tables = await Promise.all(
    [child, other].map(async (each) => readTable((await startTable(each, { assignmentId })).id)),
  );
  expect(tables.map(({ pathMinutes, state }) => [pathMinutes, state.setup.rules.stones])).toEqual([
    [5, 12],
    [10, 24],
  ]);
});
