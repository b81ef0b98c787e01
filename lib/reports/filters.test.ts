import { expect, test } from "vitest";
import { parentReportAddress, promptsAddress } from "./addresses";
import { readPromptFilter, readReportFilter } from "./filters";

test("a filter comes back from its address unchanged", () => {
  const filter = { game: "yacht", assignment: "free", from: "2026-03-08", fact: 34, only: "missed" } as const;
  const { searchParams } = new URL(promptsAddress("c", { ...filter, part: undefined }), "http://school.test");
  expect(readPromptFilter(Object.fromEntries(searchParams))).toEqual({ filter, problem: null });
});

test.each([
  { from: "2026-02-30" },
  { to: "0000-01-01" },
  { assignment: "1' OR 1" },
  { dice: ["fair", "real"] },
  { game: "\0" },
])("%j is named and left out, and the rest is kept", (bad) => {
  const { filter, problem } = readPromptFilter({ ...bad, part: "adding" });
  expect(filter).toEqual({ part: "adding" });
  expect(problem).toContain(Object.keys(bad)[0]);
});

test("dates in the wrong order are pointed out", () => {
  expect(readReportFilter({ from: "2026-03-09", to: "2026-03-08" }).problem).toMatch(/after the last/);
});

test("the link to a parent's report keeps the dates, and no other filter", () => {
  expect(parentReportAddress("c", "s", { from: "2026-03-01", to: "2026-03-31", game: "yacht" })).toBe(
    "/teach/classes/c/print/report?student=s&from=2026-03-01&to=2026-03-31",
  );
});
