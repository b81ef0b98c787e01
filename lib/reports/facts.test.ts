import { expect, test } from "vitest";
import { hardestForChild, hardestForClass, poolFacts, presetForFacts, type ChildFact } from "./facts";

function fact(number: number, state: ChildFact["state"], misses = 0): ChildFact {
  const missed = state === "learning" && misses > 0;
  return { fact: number, state, asked: 9, right: 9 - misses, lastOn: "2026-03-02", missed };
}

test("a class's fact counts children, and the hardest is the one that most of them still miss", () => {
  const facts = poolFacts([
    ...[fact(34, "quick"), fact(34, "known", 5), fact(34, "learning", 1)],
    ...[fact(234, "learning", 1), fact(234, "learning", 1), fact(0, "learning")],
  ]);
  expect(facts).toEqual([
    { fact: 0, asked: 1, known: 0, missed: 0 },
    { fact: 34, asked: 3, known: 2, missed: 1 },
    { fact: 234, asked: 2, known: 0, missed: 2 },
  ]);
  expect(hardestForClass(facts).map((each) => each.fact)).toEqual([234, 34]);
});

test("a child's hardest facts are those missed most and not known yet", () => {
  const facts = [
    fact(12, "learning"),
    fact(34, "learning", 1),
    fact(56, "learning", 4),
    fact(78, "known", 6),
  ];
  expect(hardestForChild(facts).map((each) => each.fact)).toEqual([56, 34]);
});

test("practice dice are offered for sums, with dice that reach them", () => {
  expect(presetForFacts([56, 34, 278])).toBe("firstSevens");
  expect(presetForFacts([56, 78])).toBe("make10");
  expect(presetForFacts([7, 134, 234])).toBeUndefined();
});
