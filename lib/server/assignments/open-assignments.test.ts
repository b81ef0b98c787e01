import { afterEach, expect, test, vi } from "vitest";
import { toDateColumn } from "../classes/days";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher } from "../testing/school";
import { findOpenAssignment, statusOn } from "./open-assignments";

useTestDatabase();
afterEach(() => vi.useRealTimers());

test("a child can start only what is open on the class's own date", async () => {
  const room = await makeClass(await makeTeacher(), { timeZone: "America/Chicago" });
  const child = await makeStudent(room.id);
  vi.setSystemTime("2026-03-04T03:00:00Z");
  const dates = [null, ...["2026-03-02", "2026-03-03", "2026-03-04"].map(toDateColumn)];
  let open = 0;
  for (const startsOn of dates)
    for (const dueOn of dates)
      for (const questionsPerDay of [null, 10])
        for (const closedAt of [null, new Date()]) {
          const timing = { startsOn, dueOn, questionsPerDay, closedAt };
          const found = await findOpenAssignment(child, (await makeAssignment(room.id, timing)).id);
          expect(found !== null, JSON.stringify(timing)).toBe(statusOn("2026-03-03", timing) === "open");
          if (found) open++;
        }
  expect(open).toBe(21);
});
