import { expect, it } from "vitest";
import { commandSchema } from "./command-schema";

const SENDER = { id: "abcdefgh", seat: 0 };

it("takes no stone from a browser", () => {
  const roll = { ...SENDER, type: "roll", version: 0 };
  expect(commandSchema.parse({ ...roll, stone: { fact: 0, closing: true } })).toEqual(roll);
});

it("takes an answer with or without its time, which is a whole number from 0", () => {
  const answer = { ...SENDER, type: "answer", prompt: 1, step: 0, entry: { type: "number", typed: "7" } };
  const takes = (milliseconds: unknown) => commandSchema.safeParse({ ...answer, milliseconds }).success;
  expect([undefined, 0, 1800, -1, 1.5, "9"].map(takes)).toEqual([true, true, true, false, false, false]);
});
