import { expect, test } from "vitest";
import { addDays, countSchoolDays, dayOf, daySchema, endOfDay, startOfDay, weekdayOf } from "./days";

const hoursIn = (day: string, timeZone: string) =>
  (endOfDay(day, timeZone).getTime() - startOfDay(day, timeZone).getTime()) / 3_600_000;

test("one instant falls on different days in different time zones", () => {
  const instant = new Date("2026-03-03T02:00:00Z");
  expect(dayOf(instant, "America/Chicago")).toBe("2026-03-02");
  expect(dayOf(instant, "Asia/Tokyo")).toBe("2026-03-03");
});

test("a day with a clock change is 23 or 25 hours long", () => {
  expect(hoursIn("2026-03-08", "America/Chicago")).toBe(23);
  expect(hoursIn("2026-11-01", "America/Chicago")).toBe(25);
});

test("a day whose midnight is skipped starts at one o'clock", () => {
  expect(startOfDay("2026-09-06", "America/Santiago")).toEqual(new Date("2026-09-06T04:00:00Z"));
});

test("Monday is weekday 1 and Sunday is 7", () => {
  expect([weekdayOf("2026-03-02"), weekdayOf("2026-03-08")]).toEqual([1, 7]);
});

test("counting school days agrees with walking the calendar", () => {
  const schoolDays = [1, 3, 7];
  const daysOff = [{ from: "2026-03-04", to: "2026-03-10" }];
  const isOn = (day) => day < daysOff[0].from || day > daysOff[0].to;
  for (let start = 0; start < 7; start++) {
    for (let length = -2; length < 23; length++) {
      const first = addDays("2026-02-23", start);
      const walked = Array.from({ length }, (_, index) => addDays(first, index))
        .filter(isOn)
        .map(weekdayOf);
      expect(countSchoolDays(first, addDays(first, length - 1), { schoolDays, daysOff })).toBe(
        walked.filter((day) => schoolDays.includes(day)).length,
      );
    }
  }
});

test.each(["2026-02-30", "0026-03-01", "3/1/2026", ""])("%j is refused as a day", (day) => {
  expect(daySchema.safeParse(day).success).toBe(false);
});

test("a day turns at its own midnight, also three quarters of an hour off UTC's", () => {
  const midnight = startOfDay("2026-03-03", "Asia/Kathmandu").getTime();
  expect(new Date(midnight).toISOString()).toBe("2026-03-02T18:15:00.000Z");
  const days = [-1, 0].map((offset) => dayOf(new Date(midnight + offset), "Asia/Kathmandu"));
  expect(days).toEqual(["2026-03-02", "2026-03-03"]);
});
