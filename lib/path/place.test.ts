import { describe, expect, it } from "vitest";
import type { TakenStone } from "@/lib/engine/stone";
import { FACTS, operationOf } from "@/lib/tutor/facts";
import { stageOfFact, STAGES } from "@/lib/tutor/stages";
import { NOT_PLACED, rangeOfGrade } from "./child";
import { progressAt, settlePlace } from "./place";
import { factsOf, TestChild } from "./testing";

/** The stones of up to three days. */
function place(child: TestChild, isRight: Parameters<TestChild["walks"]>[0]): TakenStone[] {
  return [1, 2, 3].flatMap(() => (child.place.stage === null ? child.later().walks(isRight) : []));
}

describe("placement", () => {
  it.each([0, 1, 2, 3, null])("finds each stage exactly for a child of grade %s who never slips", (grade) => {
    const range = rangeOfGrade(grade);
    for (let stage = 1; stage <= range.lastStage; stage++) {
      const child = new TestChild(range);
      place(child, ({ fact, pips }) => pips || stageOfFact(fact) < stage);
      expect(child.place).toMatchObject({ stage, reason: "placed" });
    }
  });

  it("begins at the class's first stage, after an easy stone", () => {
    const [opener, probe] = new TestChild(rangeOfGrade(3)).walks();
    expect([opener, probe].map((stone) => stone && stageOfFact(stone.fact))).toEqual([1, 7]);
    expect([opener, probe]).toMatchObject([
      { pips: true, placement: true },
      { pips: false, placement: true },
    ]);
  });

  it("starts a child who adds and multiplies but cannot take away at taking away", () => {
    const child = new TestChild(rangeOfGrade(3));
    place(child, ({ fact }) => operationOf(fact) !== "takeAway");
    expect(child.place.stage).toBe(2);
  });

  it("starts a child who only counts pips at the beginning, whatever work is stored", () => {
    const child = new TestChild(rangeOfGrade(2)).learns(factsOf(1, 3, 4, 6, 7), { numerals: false });
    place(child, ({ pips }) => pips);
    expect(child.place.stage).toBe(1);
  });

  it("lets a child who keeps the pips meet stages with them", () => {
    const child = new TestChild({ ...rangeOfGrade(0), supports: { keepPips: true, quickOff: false } });
    expect(place(child, () => true).every(({ pips }) => pips)).toBe(true);
    expect(child.place.stage).toBe(5);
  });

  it("stops asking a stage at its third miss at the latest", () => {
    const stones = place(new TestChild(rangeOfGrade(3)), ({ pips }, index) => pips || index % 2 === 0);
    const missed = stones.filter(({ placement, firstTry }) => placement && !firstTry);
    const counts = STAGES.map(({ facts }) => missed.filter(({ fact }) => facts.includes(fact)).length);
    expect(Math.max(...counts)).toBe(3);
  });

  it("asks fewer sums of a child with sums stored, and none of a stage that they missed", () => {
    const sumsAsked = (child: TestChild): number =>
      place(child, () => true).filter(({ fact, placement }) => placement && stageOfFact(fact) === 7).length;
    const withStored = (firstTry: boolean): TestChild =>
      new TestChild(rangeOfGrade(3)).answers(factsOf(7), { numerals: false, firstTry });
    expect([new TestChild(rangeOfGrade(3)), withStored(true), withStored(false)].map(sumsAsked)).toEqual([
      4, 2, 0,
    ]);
  });

  it("passes over a stage that was nearly met once the operation's next stage is met", () => {
    const child = new TestChild({ lastStage: 5 }).answers(factsOf(1, 2)).answers(factsOf(3).slice(0, 3));
    child.misses(factsOf(3).slice(3, 6));
    expect(settlePlace(child).stage).toBeNull();
    expect(settlePlace(child.answers(factsOf(4)).misses(factsOf(5))).stage).toBe(5);
  });

  it("begins at the one stage still in doubt on the third day", () => {
    const child = new TestChild().answers(factsOf(1, 2)).misses(factsOf(4));
    expect(settlePlace(child.spends(1)).stage).toBeNull();
    expect(settlePlace(child.spends(1)).stage).toBe(3);
  });

  it("counts only work from the day that the teacher asked to place again", () => {
    const child = new TestChild(rangeOfGrade(0))
      .learns(factsOf(1, 2, 3))
      .misses(factsOf(4))
      .later();
    expect(settlePlace(child).stage).toBe(4);
    child.place = { ...NOT_PLACED, since: child.today };
    expect(settlePlace(child)).toBe(child.place);
    place(child, ({ fact, pips }) => pips || stageOfFact(fact) < 2);
    expect(child.place.stage).toBe(2);
  });

  it("does not let what was known long ago undo placing again", () => {
    const child = new TestChild(rangeOfGrade(3)).learns(FACTS).later(90);
    child.place = { ...NOT_PLACED, since: child.today };
    for (let day = 0; day < 5; day++) child.later().walks(({ fact, pips }) => pips || stageOfFact(fact) < 5);
    expect(child.place).toMatchObject({ stage: 5, reason: "placed" });
  });
});

describe("moving on", () => {
  it("takes about 85% of each stage", () => {
    const needed = STAGES.map(({ number }) => progressAt(new TestChild(), number).needed);
    expect(needed).toEqual([10, 18, 12, 8, 37, 7, 10, 10, 20, 29, 9, 9]);
    const child = new TestChild().at(1).spends(2).learns(factsOf(1).slice(0, 9));
    expect(settlePlace(child)).toBe(child.place);
    child.learns(factsOf(1).slice(9, 10));
    expect(settlePlace(child)).toEqual({ stage: 2, reason: "movedOn", since: child.today, held: false });
  });

  it("takes no notice of speed", () => {
    const child = new TestChild().at(1).spends(2).learns(factsOf(1), { milliseconds: 60_000 });
    expect(settlePlace(child).stage).toBe(2);
  });

  it("needs numerals, unless the teacher keeps the pips", () => {
    const child = new TestChild().at(1).spends(2).learns(factsOf(1), { numerals: false });
    expect(settlePlace(child).stage).toBe(1);
    child.supports.keepPips = true;
    expect(settlePlace(child).stage).toBe(2);
  });

  it("passes known stages one a day, and stops at the last offered", () => {
    const child = new TestChild({ lastStage: 3 })
      .at(1)
      .spends(2)
      .learns(factsOf(1, 2, 3, 4));
    const stages = [1, 2, 3].map(() => {
      child.later().walks();
      return child.place.stage;
    });
    expect(stages).toEqual([2, 3, 3]);
  });
});

describe("moving back", () => {
  const missing = (days: number, stage = 5): TestChild =>
    new TestChild().at(stage).spends(days, { right: 11 });

  it("comes after five days with under 60% right, one stage at a time", () => {
    expect(settlePlace(missing(4)).stage).toBe(5);
    expect(settlePlace(new TestChild().at(5).spends(5, { right: 12 })).stage).toBe(5);
    const child = missing(10);
    child.place = settlePlace(child);
    expect(child.place).toMatchObject({ stage: 4, reason: "movedBack" });
    expect(settlePlace(child)).toBe(child.place);
  });

  it("never goes below the first stage", () => {
    expect(settlePlace(missing(10, 1))).toMatchObject({ stage: 1, reason: "placed" });
  });
});

describe("the teacher's word", () => {
  it.each(["teacher", "movedBack"] as const)("keeps a child five days at a known stage (%s)", (reason) => {
    const child = new TestChild().learns(factsOf(1)).at(1).spends(5).at(1, { reason });
    expect(settlePlace(child.spends(4).later(30)).stage).toBe(1);
    expect(settlePlace(child.spends(1)).stage).toBe(2);
  });

  it("holds a child who would move on or back", () => {
    const knowing = new TestChild().at(3, { held: true }).learns(factsOf(3));
    const missing = new TestChild().at(3, { held: true }).spends(10, { right: 0 });
    expect([knowing, missing].map((child) => settlePlace(child).stage)).toEqual([3, 3]);
  });

  it("brings even a held child down to a lowered last stage", () => {
    const child = new TestChild({ lastStage: 5 }).at(9, { held: true });
    expect(settlePlace(child)).toMatchObject({ stage: 5, reason: "teacher", held: true });
  });

  it("places within a last stage that is below the first", () => {
    const child = new TestChild({ firstStage: 7, lastStage: 2 });
    expect(Math.max(...place(child, () => true).map(({ fact }) => stageOfFact(fact)))).toBe(2);
    expect(child.place.stage).toBe(2);
  });
});
