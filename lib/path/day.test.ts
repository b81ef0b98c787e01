import { expect, it } from "vitest";
import { PATH_MINUTES } from "./child";
import { stonesForDay, stonesTimeMs } from "./day";
import { TestChild } from "./testing";

it("gives stones half the minutes", () => {
  expect(stonesTimeMs({ minutes: 10 })).toBe(300_000);
});

it("plans 24 stones of ten minutes before the child's pace is known", () => {
  expect(PATH_MINUTES.map((minutes) => stonesForDay(new TestChild({ minutes })))).toEqual([12, 24, 35]);
});

it("follows the child's own pace, from 8 stones to as many as leave room for spare closing ones", () => {
  const stonesAt = (seconds: number): number =>
    stonesForDay(new TestChild().spends(2, { stoneMs: 20 * seconds * 1000 }));
  expect([2, 10, 20, 90].map(stonesAt)).toEqual([35, 30, 15, 8]);
});

it("does not change the plan during the day", () => {
  const child = new TestChild().at(1);
  child.walks(() => true, { stoneMs: 1000 });
  expect(stonesForDay(child)).toBe(24);
});

it("takes no pace from stones that have no time", () => {
  expect(stonesForDay(new TestChild().spends(2, { stoneMs: 0 }))).toBe(24);
});
