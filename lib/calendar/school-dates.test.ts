import { expect, test } from "vitest";
import { daysOffOf } from "./school-dates";

const date = (isTerm, from, to) => ({ isTerm, from, to, enteredOn: "2026-08-20" });

test("with no terms, only the days off are off, and those that overlap are joined", () => {
  expect(daysOffOf([])).toEqual([]);
  expect(
    daysOffOf([date(false, "2026-11-25", "2026-11-27"), date(false, "2026-11-23", "2026-11-26")]),
  ).toEqual([{ from: "2026-11-23", to: "2026-11-27" }]);
});

test("the days outside terms are off, from when the first was entered until 100 days after the last", () => {
  expect(daysOffOf([date(true, "2027-01-05", "2027-06-10"), date(true, "2026-09-01", "2026-12-18")])).toEqual(
    [
      { from: "2026-08-20", to: "2026-08-31" },
      { from: "2026-12-19", to: "2027-01-04" },
      { from: "2027-06-11", to: "2027-09-18" },
    ],
  );
});
