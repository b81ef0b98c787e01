import { expect, test } from "vitest";
import { homeAddress, teachersPageOr } from "./links";

test("after signing in, a teacher goes on to a teachers' page and nowhere else", () => {
  expect(teachersPageOr("/teach/classes/a-1/week?week=2026-03-02")).toBe(
    "/teach/classes/a-1/week?week=2026-03-02",
  );
  for (const next of [
    "//elsewhere.test",
    "https://elsewhere.test/teach",
    "/teach/../api/admin/backup",
    "/teach\\@x",
    ["/teach/admin"],
  ])
    expect(teachersPageOr(next)).toBe("/teach");
  expect(homeAddress("x&y=1")).toBe("/home");
});
