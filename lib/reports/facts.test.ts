import { expect, test } from "vitest";
import { factState, presetForFacts, weakestFacts } from "./facts";

const of = (right: number, asked: number) => ({ right, asked });

test("a fact is judged only from five prompts on", () => {
  const counts = [of(0, 0), of(0, 4), of(3, 5), of(4, 5), of(66, 78)];
  expect(counts.map(factState)).toEqual(["unasked", "thin", "weak", "shaky", "known"]);
});

test("the facts to practice are those most surely weak, with dice that reach them", () => {
  const facts = new Map([
    [34, of(3, 5)],
    [56, of(30, 50)],
    [78, of(0, 2)],
    [99, of(9, 9)],
  ]);
  expect(weakestFacts(facts).map(([fact]) => fact)).toEqual([56, 34]);
  expect(presetForFacts(facts)).toBe("firstSevens");
  expect(presetForFacts(facts.set(78, of(0, 5)))).toBe("make10");
});
