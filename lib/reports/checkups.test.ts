import { describe, expect, test } from "vitest";
import { addDays } from "@/lib/calendar/days";
import { progressOf } from "./aims";
import { changeBetween, columnsOf, usualPair } from "./before-and-after";
import { dueCheckup, usualSeasonDays } from "./occasions";

const MONDAY = "2026-03-02";
const kind = "addWithin10";
const day = (days: number) => addDays(MONDAY, days);
const at = (days: number, hour = 10) => Date.parse(day(days)) + hour * 3_600_000;
const moment = (days: number, hour = 12) => ({ now: at(days, hour), timeZone: "UTC" });

const result = (days: number, right: number, more = {}) => ({
  ...{ id: `${days}`, kind, form: 1, day: day(days), startedAt: at(days), status: "finished", paper: false },
  ...{ answered: 20, right, perMinute: right / 2, supports: [], ...more },
});
const given = (days: number, more = {}) => ({
  ...{
    id: `given ${days}`,
    kind,
    opensOn: day(days),
    closesOn: day(days + 6),
    season: null,
    studentIds: null,
  },
  ...{ createdAt: at(days, 9), stoppedAt: null, ...more },
});
// From a baseline of 8 on day 2, its line rises by one a week.
const aim = { id: "aim", kind, measure: "right", target: 18, startsOn: null, dueOn: day(72), setOn: MONDAY };
const baseline = [result(0, 8), result(1, 15), result(2, 6)];
const weekly = (...rights: number[]) => [
  ...baseline,
  ...rights.map((right, week) => result(9 + 7 * week, right)),
];

describe("an aim", () => {
  test("has the median of its first three results as its baseline, and a line from there to the target", () => {
    expect(progressOf(aim, baseline.slice(0, 2)).baseline).toBeNull();
    const { baseline: start, points } = progressOf(aim, weekly(9, 20));
    expect(start).toEqual({ day: day(2), value: 8 });
    expect(points.map(({ line }) => line)).toEqual([null, null, null, 9, 10]);
  });

  test("takes three results that are close together, and none that is unfinished, of another checkup or before its start", () => {
    const noise = [result(0, 1, { status: "abandoned" }), result(0, 1, { kind: "multiply" })];
    expect(progressOf(aim, [result(-60, 1), ...noise, ...baseline]).baseline).toEqual({
      day: day(2),
      value: 8,
    });
    expect(progressOf(aim, [result(0, 8), result(7, 8), result(14, 8)]).baseline).toBeNull();
    expect(progressOf({ ...aim, startsOn: day(1) }, baseline).points).toHaveLength(2);
  });

  test("of right a minute leaves out a paper result that was not timed", () => {
    const results = [result(0, 20, { paper: true, perMinute: null }), ...baseline];
    expect(progressOf({ ...aim, measure: "perMinute" }, results).baseline.value).toBe(4);
  });

  test.each([
    [[8, 9, 10], null],
    [[8, 9, 10, 11], { side: "below", length: 4, current: true, from: day(9), to: day(30) }],
    [[8, 9, 11, 11, 12], null],
    [[5, 11, 12, 13, 14, 15], { side: "above", length: 5, current: true, from: day(16), to: day(44) }],
    [[8, 9, 10, 11, 14], { side: "below", length: 4, current: false, from: day(9), to: day(30) }],
  ])("with weekly results %j points out %j", (rights, run) => {
    expect(progressOf(aim, weekly(...rights)).run).toEqual(run);
  });
});

describe("a checkup is due", () => {
  const due = (child: object, days: number, isSchoolDay = true, hour = 12) =>
    dueCheckup({ checkups: [], aims: [], results: [], ...child }, moment(days, hour), isSchoolDay) !== null;

  test("for a week, until it is finished or stopped", () => {
    const checkups = [given(0)];
    expect([-1, 0, 6, 7].map((days) => due({ checkups }, days))).toEqual([false, true, true, false]);
    expect(due({ checkups, results: [result(0, 5, { status: "abandoned" })] }, 1)).toBe(true);
    expect(due({ checkups, results: [result(0, 5)] }, 1)).toBe(false);
    expect(due({ checkups: [given(0, { stoppedAt: at(0, 11) })] }, 0)).toBe(false);
  });

  test("again when it is given again, also on the same day", () => {
    expect(
      due({ checkups: [given(0), given(0, { createdAt: at(0, 11) })], results: [result(0, 5)] }, 0),
    ).toBe(true);
  });

  test("each Monday, when it is weekly", () => {
    const child = { checkups: [given(3, { closesOn: null })], results: [result(4, 5)] };
    expect([6, 7, 200].map((days) => due(child, days))).toEqual([false, true, true]);
  });

  test("on a day off only if it was given that day", () => {
    expect([5, 6].map((days) => due({ checkups: [given(5)] }, days, false))).toEqual([true, false]);
  });

  test("for an aim each day until there is a baseline, then each week until its date", () => {
    const first = { aims: [aim], results: baseline.slice(0, 1) };
    expect([due(first, 0), due(first, 1)]).toEqual([false, true]);
    expect([3, 7, 72, 73].map((days) => due({ aims: [aim], results: baseline }, days))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});

test("a season that is under way starts today, and one that is over is left out", () => {
  expect(usualSeasonDays("2026-08-20")).toEqual({
    autumn: "2026-09-15",
    winter: "2027-01-15",
    spring: "2027-05-01",
  });
  expect(usualSeasonDays("2027-02-01")).toEqual({ autumn: null, winter: "2027-02-01", spring: "2027-05-01" });
});

describe("before and after", () => {
  const takers = [
    { id: "both", joinedAt: 0, results: [result(0, 8), result(30, 13), result(40, 20, { paper: true })] },
    { id: "away", joinedAt: 0, results: [result(29, 10, { paper: true })] },
    { id: "left", joinedAt: 0, results: [result(1, 9), result(28, 2, { status: "abandoned" })] },
    { id: "same", joinedAt: 0, results: [result(1, 12), result(28, 12)] },
    { id: "new", joinedAt: at(20), results: [] },
  ];
  const marks = ({ entries }) =>
    Object.values(entries).map((entry) =>
      entry.status === "finished" ? entry.right : (entry.status ?? entry),
    );

  test("tells absent from not yet, not given and abandoned", () => {
    const columns = columnsOf([given(0), given(14), given(28)], takers, moment(41));
    expect(columns.map(marks)).toEqual([
      [8, "absent", 9, 12, "notGiven"],
      [13, 10, "abandoned", 12, "absent"],
      [20, "notGiven", "notGiven", "notGiven", "notGiven"],
    ]);
    expect(marks(columnsOf([given(28)], takers, moment(31))[0]).at(-1)).toBe("notYet");
  });

  test("compares the class's first and latest times, over the children who took both", () => {
    const [before, after] = usualPair(columnsOf([given(0), given(28)], takers, moment(41)));
    expect([before.day, after.day]).toEqual([day(0), day(28)]);
    expect(changeBetween(before, after)).toEqual({ both: 2, gained: 1, before: 10, after: 12.5 });
  });
});
