import { expect, it } from "vitest";
import { readNumber } from "./read-number";

it.each([" 12 ", "012", "+12", "12.", "12.0", "１２", "＋１２．０", "\u300012"])(
  "reads %j as 12",
  (typed) => {
    expect(readNumber(typed)).toBe(12);
  },
);

it("reads both ends of the range", () => {
  expect(["0", "000", "999"].map(readNumber)).toEqual([0, 0, 999]);
});

it.each(["", " ", "1 2", "3+4", "abc", "1000", "-1", "12.5", ".", "1e2", "0x10", "1²", "1,2"])(
  "does not read %j",
  (typed) => {
    expect(readNumber(typed)).toBeNull();
  },
);
