import { describe, expect, test } from "vitest";
import { addDays, dayOf } from "@/lib/calendar/days";
import { rangeOfGrade, RECENT_DAYS } from "@/lib/path/child";
import { remember } from "@/lib/path/memory";
import { concernOf, standingOf } from "@/lib/path/standing";
import { periodAround } from "@/lib/reports/periods";
import { lessonWeeks } from "./lesson-weeks";
import { SAMPLE_PATH_CLASS } from "./sample-school";
import { GUESSES, LEARNS_LITTLE, sampleWalk } from "./sample-walk";

const { grade, minutes, weeks } = SAMPLE_PATH_CLASS;
const MOVES_ON_LATELY = 1;

/** The child as the teacher's page would read them from a school that was made `now`. */
function childAt(now, index) {
  const lessons = lessonWeeks(weeks, now, "UTC").weeks.flat();
  const setting = { classId: "class", assignmentId: "path", grade, minutes };
  const { tables, days, place } = sampleWalk("child", index, setting, lessons, "UTC");
  const facts = new Map();
  for (const prompt of tables.flatMap(({ prompts }) => prompts)) {
    if (prompt.fact === null || !(prompt.counted || prompt.placement)) continue;
    const day = dayOf(new Date(prompt.at), "UTC");
    facts.set(prompt.fact, remember(facts.get(prompt.fact), { ...prompt, day }));
  }
  const supports = { keepPips: false, quickOff: false };
  const today = dayOf(now, "UTC");
  return { ...rangeOfGrade(grade), today, minutes, supports, place, facts, days: days.slice(-RECENT_DAYS) };
}

// On Monday before the lesson, "since last week" holds the fewest lessons.
describe.each(["2026-12-28T01", "2026-12-30T01", "2026-12-31T12", "2027-01-03T23"])(
  "in a sample school made at %s",
  (hour) => {
    const now = new Date(`${hour}:00Z`);

    test("one child is stuck, one guesses, and one has lately moved on", () => {
      expect(concernOf(childAt(now, LEARNS_LITTLE))?.kind).toBe("movedBack");
      expect(concernOf(childAt(now, GUESSES))?.kind).toBe("guessing");
      const { reason, since } = standingOf(childAt(now, MOVES_ON_LATELY));
      expect(reason).toBe("movedOn");
      expect(since >= periodAround(addDays(dayOf(now, "UTC"), -7), "week").from).toBe(true);
    }, 60_000);
  },
);
