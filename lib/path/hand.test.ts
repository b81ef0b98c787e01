import { expect, it } from "vitest";
import type { TakenStone } from "@/lib/engine/stone";
import { handOf } from "./hand";
import { factsOf, TestChild } from "./testing";

const AMONG = factsOf(1);

function stone(fact: number, change: Partial<TakenStone> = {}): TakenStone {
  return { fact, reversed: false, pips: false, placement: false, closing: false, firstTry: false, ...change };
}

it("holds a missed fact until it is right on a later day", () => {
  const child = new TestChild().misses([12]).answers([12]);
  expect(handOf(child.facts, AMONG)).toEqual([12]);
  expect(handOf(child.later().answers([12]).facts, AMONG)).toEqual([]);
});

it("makes a sixth miss wait, even one that was right earlier in the walk", () => {
  const missed = [1, 2, 3, 4, 5, 11];
  const taken = [stone(11, { firstTry: true }), ...missed.map((fact) => stone(fact))];
  expect(handOf(new TestChild().misses(missed).facts, AMONG, taken)).toEqual([1, 2, 3, 4, 5]);
});

it("keeps the place of a miss from placement that has been asked again", () => {
  const missed = [1, 2, 3, 4, 5, 11];
  const again = [stone(11, { placement: true }), stone(11, { firstTry: true })];
  const taken = [...again, ...missed.map((fact) => stone(fact))];
  expect(handOf(new TestChild().misses(missed).facts, AMONG, taken)).toEqual([11, 1, 2, 3, 4]);
});
