import { expect, test } from "vitest";
import { addDays, dayOf, weekdayOf } from "@/lib/calendar/days";
import { lessonWeeks } from "./lesson-weeks";

const HOUR_MS = 3_600_000;

// The clocks change in both zones during these weeks.
test.each(["America/Chicago", "Pacific/Auckland"])(
  "in %s, any hour of a week gives as many past lessons, each in its own week, and the last week is not over",
  (timeZone) => {
    for (let hour = 0; hour < 7 * 24; hour++) {
      const now = new Date(Date.UTC(2026, 3, 4, hour, 58));
      const { firstDay, weeks } = lessonWeeks(6, now, timeZone);
      expect(weeks.map((lessons) => lessons.length)).toEqual([5, 5, 5, 5, 5, 4]);
      for (const [week, lessons] of weeks.entries()) {
        const from = addDays(firstDay.toString(), 7 * week);
        const days = lessons.map((start) => dayOf(start, timeZone));
        expect(days.filter((day) => day < from || day > addDays(from, 6) || weekdayOf(day) > 5)).toEqual([]);
      }
      expect(now.getTime() - weeks[5][3].getTime()).toBeGreaterThanOrEqual(HOUR_MS);
      expect(dayOf(now, timeZone) <= addDays(firstDay.toString(), 6 * 7 - 1)).toBe(true);
    }
  },
);
