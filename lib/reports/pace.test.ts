import { expect, test } from "vitest";
import { paceOf } from "./pace";

const child = (right: number, seconds: number, asked = 20) => ({ right, asked, medianMs: seconds * 1000 });
const classmates = [child(18, 3), child(18, 4), child(18, 5)];

test("right but slow may be counting, and quick but wrong may be guessing", () => {
  const children = [child(19, 7), child(8, 1.5), child(19, 1.5), child(8, 7)];
  expect(children.map((each) => paceOf(each, classmates))).toEqual(["counting", "guessing", null, null]);
});

test("nothing is said from a few answers, or without classmates to compare with", () => {
  expect(paceOf(child(3, 9, 3), classmates)).toBeNull();
  expect(paceOf(child(19, 9), classmates.slice(1))).toBeNull();
});
