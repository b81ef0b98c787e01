import { expect, it } from "vitest";
import { additionFact } from "@/lib/tutor/facts";
import { reviewsOf } from "./review";
import { TestChild } from "./testing";

const FACT = additionFact(3, 4);

function daysUntilDue(child: TestChild): number {
  for (let days = 1; ; days++) if ((reviewsOf(child.later(), [FACT])[0]?.overdue ?? 0) >= 0) return days;
}

function gapsOf(child: TestChild, milliseconds: number): number[] {
  return Array.from({ length: 7 }, () => daysUntilDue(child.answers([FACT], { milliseconds })));
}

it("brings a known fact back after gaps that grow to two weeks", () => {
  expect(gapsOf(new TestChild(), 8000)).toEqual([1, 2, 4, 8, 14, 14, 14]);
});

it("lets a quick fact rest for up to two months, unless quick is turned off", () => {
  expect(gapsOf(new TestChild(), 2000)).toEqual([1, 4, 14, 30, 60, 60, 60]);
  expect(gapsOf(new TestChild({ supports: { keepPips: false, quickOff: true } }), 2000).at(-1)).toBe(14);
});

it("starts the gaps again after a miss", () => {
  const child = new TestChild();
  gapsOf(child, 8000);
  expect(gapsOf(child.misses([FACT]).later(), 8000).slice(0, 3)).toEqual([1, 2, 4]);
});

it("does not put a review off because a game asked the fact with pips", () => {
  const child = new TestChild().learns([FACT]).later(5).answers([FACT], { numerals: false }).later();
  expect(reviewsOf(child, [FACT])).toEqual([{ fact: FACT, overdue: 5 }]);
});

it("counts a game as a review for a child who keeps the pips", () => {
  const child = new TestChild({ supports: { keepPips: true, quickOff: false } });
  child.learns([FACT], { numerals: false }).answers([FACT], { numerals: false });
  expect(daysUntilDue(child)).toBe(4);
});
