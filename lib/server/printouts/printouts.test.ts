import { expect, it, onTestFinished, vi } from "vitest";
import { presetOf, SCORED_PRESETS } from "@/lib/games";
import { practicePresets } from "@/lib/reports/suggestions";
import { skillOf } from "@/lib/tutor/prompts";
import { SKILLS } from "@/lib/tutor/skills";
import { locales, translator } from "../platform/messages";
import { startTable } from "../play/start-table";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { blankScorecard } from "./blank-scorecard";
import { parentReports, skillsToList } from "./parent-reports";
import { problemsFor } from "./problems";
import { PROBLEMS_A_SHEET, worksheets } from "./worksheets";

useTestDatabase();

const PRACTICES = SKILLS.flatMap((skill) => practicePresets(skill).map((preset) => [skill, preset]));

it.each(PRACTICES)("finds problems in %s by playing %s", async (skill, preset) => {
  const problems = await problemsFor(presetOf(preset), skill, PROBLEMS_A_SHEET, 1);
  expect(new Set(problems.map(({ question }) => skillOf(question)))).toEqual(new Set([skill]));
  expect(problems.length).toBeGreaterThanOrEqual(4);
});

it("gives times 0 and times 1 at most a quarter of a sheet", async () => {
  const problems = await problemsFor(presetOf("timesStones"), "multiplyBy2And5", PROBLEMS_A_SHEET, 1);
  expect(problems).toHaveLength(PROBLEMS_A_SHEET);
  const easy = problems.filter(({ question }) => Math.min(question.groups, question.size) <= 1);
  expect(easy.length).toBeLessThanOrEqual(3);
});

it("mixes zeros with real scores, and gives a category's rule only to a problem that asks for its score", async () => {
  const rules = await problemsFor(presetOf("yacht"), "yachtRules", PROBLEMS_A_SHEET, 1);
  expect(rules.filter(({ question }) => question.score > 0).length).toBeGreaterThanOrEqual(5);
  expect(rules.every(({ row }) => row.rule)).toBe(true);
  expect(
    (await problemsFor(presetOf("littleYacht"), "twoDigitTotals", PROBLEMS_A_SHEET, 1)).some(
      ({ row }) => row,
    ),
  ).toBe(false);
});

it("fills a worksheet from a child's weak skill, and from the first skills for a child who has not played", async () => {
  const teacher = await makeTeacher();
  const room = await makeClass(teacher, { locale: "es" });
  const ada = await makeStudent(room.id, { givenName: "Ada", locale: "en" });
  await makeStudent(room.id, { givenName: "Ben" });
  for (const seed of [1, 2]) {
    const { id } = await startTable(ada, { preset: "make10" });
    await playTable(ada, id, { seed, wrong: (_, question) => question.kind === "missingPartner" });
  }
  const sheets = await worksheets(teacher, room.id, [], { set: 1 });
  expect(sheets.map(({ student, skills, problems }) => [student.locale, skills[0], problems.length])).toEqual(
    [
      ["en", "missingAddend", 12],
      ["es", "addWithin10", 12],
    ],
  );
  expect(await worksheets(teacher, room.id, [], { set: 1 })).toEqual(sheets);
  expect(await worksheets(teacher, room.id, [], { set: 2 })).not.toEqual(sheets);
  expect((await parentReports(teacher, room.id, [ada.id], {}))[0].homeSkills[0]).toBe("missingAddend");
});

it("has a tip for parents on every skill in every language", () => {
  for (const t of locales().map(translator)) {
    for (const key of SKILLS.map((skill) => `printouts.report.tip.${skill}`)) expect(t(key)).not.toBe(key);
  }
});

it("draws an empty scorecard with rules for every preset, and for an assignment's own rules", async () => {
  const teacher = await makeTeacher();
  const room = await makeClass(teacher);
  for (const { id } of SCORED_PRESETS) {
    const { board } = await blankScorecard(teacher, room.id, id);
    expect(board.howToPlay.length).toBeGreaterThan(2);
    expect(new Set(board.scorecard.flatMap(({ scores }) => scores))).toEqual(new Set([null]));
  }
  await expect(blankScorecard(teacher, room.id, "addingStones")).rejects.toMatchObject({ status: 404 });
  const own = await makeAssignment(room.id, { rules: { ...presetOf("classicSevens").rules, rounds: 9 } });
  expect((await blankScorecard(teacher, room.id, own.id)).board.scorecard).toHaveLength(9);
});

it("prints nothing of another teacher's class or of a child outside the class", async () => {
  const [teacher, other] = [await makeTeacher(), await makeTeacher()];
  const [room, theirs] = [await makeClass(teacher), await makeClass(other)];
  const [child, assignment] = [await makeStudent(theirs.id), await makeAssignment(theirs.id)];
  const notFound = { status: 404 };
  await expect(parentReports(teacher, theirs.id, [], {})).rejects.toMatchObject(notFound);
  await expect(parentReports(teacher, room.id, [child.id], {})).rejects.toMatchObject(notFound);
  await expect(worksheets(teacher, room.id, [child.id], { set: 1 })).rejects.toMatchObject(notFound);
  await expect(blankScorecard(teacher, room.id, assignment.id)).rejects.toMatchObject(notFound);
});

it("dates a parent's report also when the child has not played in it", async () => {
  const teacher = await makeTeacher();
  const room = await makeClass(teacher, { timeZone: "UTC" });
  await makeStudent(room.id, { createdAt: new Date("2026-03-02T12:00:00Z") });
  vi.setSystemTime("2026-03-20T12:00:00Z");
  onTestFinished(() => void vi.useRealTimers());
  const periodFor = async (dates) => (await parentReports(teacher, room.id, [], dates))[0].period;
  expect(await periodFor({})).toEqual({ from: "2026-03-02", to: "2026-03-20" });
  expect(await periodFor({ from: "2026-03-09" })).toEqual({ from: "2026-03-09", to: "2026-03-20" });
  expect(await periodFor({ to: "2026-02-01" })).toEqual({ from: "2026-02-01", to: "2026-02-01" });
});

it("lists ten skills at most for a parent, and keeps those that need practice", () => {
  const levelOf = (skill) =>
    skill === "readDie" ? "needsHelp" : skill === "yachtRules" ? "notEnough" : "secure";
  const levels = Object.fromEntries(
    SKILLS.map((skill) => [skill, { level: levelOf(skill), right: 1, asked: 9 }]),
  );
  expect(skillsToList(levels)).toEqual(["readDie", ...SKILLS.slice(-10, -1)]);
});
