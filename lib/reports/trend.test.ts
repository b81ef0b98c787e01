import { expect, test } from "vitest";
import { addDays } from "@/lib/calendar/days";
import { NO_PARTS } from "./accuracy";
import { changeBetween, growthOf, trendOfDays } from "./trend";

const of = (right: number, asked: number) => ({ right, asked });

test.each([
  [35, "day", 35],
  [36, "week", 6],
  [365, "week", 53],
  [730, "month", 24],
])("%i days of play are charted by %s, in %i points that lose no prompt", (length, unit, points) => {
  const days = Array.from({ length }, (_, index) => ({
    day: addDays("2026-01-01", index),
    parts: { ...NO_PARTS, adding: of(1, 2) },
  }));
  const trend = trendOfDays(days);
  expect([trend.unit, trend.points.length]).toEqual([unit, points]);
  expect(trend.points.reduce((total, { parts }) => total + parts.adding.asked, 0)).toBe(2 * length);
});

test("a change is called growth only when it is more than chance", () => {
  expect(changeBetween(of(2, 4), of(4, 4))).toBe("unclear");
  expect(changeBetween(of(20, 40), of(36, 40))).toBe("up");
  expect(changeBetween(of(36, 40), of(20, 40))).toBe("down");
  expect(changeBetween(of(30, 40), of(33, 40))).toBe("unclear");
});

test("growth sets the later weeks against the earlier, and needs two of them", () => {
  const weeks = [10, 17, 19].map((right, index) => ({
    from: `f${index}`,
    to: `t${index}`,
    count: of(right, 20),
  }));
  expect(growthOf(weeks)).toEqual({
    before: { from: "f0", to: "t0", count: of(10, 20) },
    after: { from: "f1", to: "t2", count: of(36, 40) },
    change: "up",
  });
  expect(growthOf(weeks.slice(0, 1))).toBeNull();
});
