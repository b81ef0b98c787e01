import { expect, test } from "vitest";
import { filledSlots, nextSlots } from "./slots";

const rolled = filledSlots("first", [4, 3, 6, 4, 1, 1]);

test("the dice that a child chose leave, and the others stay in their slots", () => {
  const once = nextSlots(rolled, "first", [4, 6, 1, 1], [3, 1], true);
  expect(once).toMatchObject({
    count: 6,
    of: [0, 2, 4, 5],
    leaving: [
      { face: 3, slot: 1 },
      { face: 4, slot: 3 },
    ],
  });
  expect(nextSlots(once, "first", [4, 1], [1, 3], true)).toMatchObject({
    count: 6,
    of: [0, 4],
    leaving: [
      { face: 6, slot: 2 },
      { face: 1, slot: 5 },
    ],
  });
});

test("a partner's group leaves too, although this page did not see it chosen", () => {
  expect(nextSlots(rolled, "first", [6, 4, 1, 1], [], true).of).toEqual([2, 3, 4, 5]);
});

test("the last dice leave only as a group, and not when the turn is scored", () => {
  const two = filledSlots("first", [4, 3]);
  expect([true, false].map((found) => nextSlots(two, "next", [], [], found).leaving.length)).toEqual([2, 0]);
});

test("a new roll, or dice that were put right, fill the tray afresh", () => {
  expect(nextSlots(rolled, "second", [4, 1], [], false)).toEqual(filledSlots("second", [4, 1]));
  expect(nextSlots(rolled, "first", [5, 1], [], true)).toEqual(filledSlots("first", [5, 1]));
});
