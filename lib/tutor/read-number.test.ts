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

it("reads the digits of other scripts", () => {
  expect(["١٥", "۱۵", "१५", "১৫", "๑๕", "\u200f١٥", "1٥"].map(readNumber)).toEqual(Array(7).fill(15));
  expect(["١٠٠٠", "١ ٥", "Ⅻ", "½", "①"].map(readNumber)).toEqual(Array(5).fill(null));
});

it("agrees with Intl on every digit of every decimal numbering system", () => {
  // Chinese numerals are words, not digits.
  for (const numberingSystem of Intl.supportedValuesOf("numberingSystem").filter((id) => id !== "hanidec")) {
    const format = new Intl.NumberFormat("en", { numberingSystem });
    for (const number of [102, 345, 678, 9])
      expect(readNumber(format.format(number)), numberingSystem).toBe(number);
  }
});
