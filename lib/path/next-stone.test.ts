import { describe, expect, it } from "vitest";
import { seededRandom } from "@/lib/engine/seeded";
import { FEWEST_STONES, MOST_STONES, type Stone, type TakenStone } from "@/lib/engine/stone";
import { additionFact, FACTS, operationOf } from "@/lib/tutor/facts";
import { stageOfFact } from "@/lib/tutor/stages";
import { isKnown } from "./fact-state";
import { nextChosenStone, nextStone } from "./next-stone";
import { settlePlace } from "./place";
import { factsOf, TestChild } from "./testing";

const HARD = additionFact(5, 8);
const EARLIER = factsOf(1, 2, 3, 4, 5, 6);

const atStage7 = (): TestChild => new TestChild().learns(EARLIER).at(7, { held: true });
const outside7 = ({ fact }: Stone): boolean => stageOfFact(fact) !== 7;
const distinct = (stones: Stone[]): number[] => [...new Set(stones.map(({ fact }) => fact))];
const ofStage = (stage: number, stones: Stone[]): number[] =>
  distinct(stones).filter((fact) => stageOfFact(fact) === stage);

describe("a walk's ends", () => {
  it("opens and closes with a known fact, at the planned count", () => {
    const stones = atStage7().walks(outside7);
    expect(stones.map(({ closing }) => closing)).toEqual([...Array<boolean>(23).fill(false), true]);
    expect(EARLIER).toEqual(expect.arrayContaining([stones[0]?.fact, stones[23]?.fact]));
  });

  it("follows a missed closing stone with another easy one with pips, and then repeats that", () => {
    const stones = atStage7().walks((_, index) => index < 23 || index === 25);
    const [first, second, third] = stones.slice(23);
    expect(stones).toHaveLength(26);
    expect(second).toMatchObject({ closing: true, pips: true });
    expect(second?.fact).not.toBe(first?.fact);
    expect(third).toEqual({ ...second, firstTry: true });
  });

  it("closes early when half the minutes are nearly used, but never before 8 stones", () => {
    expect(atStage7().walks(() => true, { stoneMs: 20_000 })).toHaveLength(15);
    expect(atStage7().walks(() => true, { stoneMs: 100_000 })).toHaveLength(FEWEST_STONES);
  });

  it("goes on closing after midnight", () => {
    const taken = atStage7()
      .walks(() => true, { stoneMs: 100_000 })
      .map((stone) => ({ ...stone, firstTry: !stone.closing }));
    expect(nextStone(atStage7().later(), { planned: 24, stages: [], taken }, seededRandom(1)).closing).toBe(
      true,
    );
  });

  it("gives an easy one after two misses in a row", () => {
    const stones = atStage7().walks((_, index) => index !== 2 && index !== 3);
    expect(EARLIER).toContain(stones[4]?.fact);
  });
});

describe("missed facts", () => {
  it("asks one again a few stones later with pips, and the next day from numerals", () => {
    const child = atStage7().answers([HARD]).later();
    const stones = child.walks(({ fact, pips }) => fact !== HARD || pips, { planned: 12 });
    const at = stones.findIndex(({ fact }) => fact === HARD);
    expect(stones[at + 3]).toEqual({ ...stones[at], pips: true, firstTry: true });
    expect(child.later().walks()[1]).toMatchObject({ fact: HARD, pips: false });
  });

  it("keeps the pips on one that has not been right since, also after a miss in a game", () => {
    const child = atStage7().answers([HARD], { firstTry: false, numerals: false }).later();
    expect(child.walks()[1]).toMatchObject({ fact: HARD, pips: true });
  });

  it("works on the same five, day after day, while a child misses all of a stage", () => {
    const child = atStage7();
    const stones = [1, 2, 3, 4].flatMap(() => child.later().walks(outside7, { planned: 35 }));
    expect(ofStage(7, stones)).toHaveLength(5);
  });

  it("works on only five of many that were missed in games", () => {
    expect(ofStage(7, atStage7().misses(factsOf(7)).later().walks(outside7))).toHaveLength(5);
  });

  it("asks only five facts in all of a child who misses everything", () => {
    const child = new TestChild().at(1);
    expect(distinct([1, 2, 3].flatMap(() => child.later().walks(() => false))).length).toBeLessThanOrEqual(5);
  });

  it("gives a fact that is right at first sight no place among them", () => {
    expect(
      ofStage(
        7,
        atStage7().walks(() => true, { planned: 30 }),
      ),
    ).toHaveLength(12);
  });

  it("brings in fewer new facts after days of missing", () => {
    expect(ofStage(7, atStage7().spends(3, { right: 13 }).walks(outside7))).toHaveLength(3);
  });

  it("leaves those of later stages alone", () => {
    expect(ofStage(12, atStage7().misses(factsOf(12)).later().walks())).toEqual([]);
  });
});

describe("the rest of a walk", () => {
  it("asks every fact that placement skipped within two weeks", () => {
    const child = new TestChild().at(7, { held: true });
    for (let day = 0; day < 14; day++) child.later().walks();
    expect(EARLIER.filter((fact) => !child.facts.has(fact))).toEqual([]);
  });

  it("begins with the longest overdue after a break, and is no longer for it", () => {
    const child = new TestChild()
      .learns(factsOf(5))
      .later(10)
      .learns(factsOf(1, 2, 3, 4, 6));
    const stones = child.at(7).later(60).walks().slice(1, -1);
    expect(stones).toHaveLength(22);
    expect(new Set(stones.map(({ fact }) => stageOfFact(fact)))).toEqual(new Set([5, 7]));
  });

  it("gives its numerals day to a fact that games ask every day", () => {
    const child = new TestChild().at(1, { held: true });
    for (let day = 0; day < 2; day++) {
      child.later().walks();
      child.answers(factsOf(1), { numerals: false });
    }
    expect(factsOf(1).filter((fact) => !isKnown(child.facts.get(fact), child.supports))).toEqual([]);
  });

  it("goes on with reviews for a child who has finished", () => {
    const child = new TestChild().learns(FACTS).at(12);
    expect(distinct(child.walks().slice(0, -1))).toHaveLength(23);
  });

  it("asks sums and products in both orders, and differences in one", () => {
    const child = new TestChild().learns(FACTS).at(12);
    const stones = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap(() => child.later().walks());
    expect(new Set(stones.map(({ fact, reversed }) => `${operationOf(fact)} ${reversed}`))).toEqual(
      new Set(["add false", "add true", "takeAway false", "times false", "times true"]),
    );
  });

  it("shows a beginner each new fact with pips, and an older child numerals", () => {
    const pipsAtFirstSight = (stage: number, stones: TakenStone[]): Set<unknown> =>
      new Set(ofStage(stage, stones).map((fact) => stones.find((stone) => stone.fact === fact)?.pips));
    expect(pipsAtFirstSight(1, new TestChild().at(1).walks())).toEqual(new Set([true]));
    expect(pipsAtFirstSight(7, atStage7().walks())).toEqual(new Set([false]));
  });

  it("gives half the stones to a known stage that the teacher sent the child back to", () => {
    const child = new TestChild().learns(FACTS).later(30).at(5, { reason: "teacher" });
    expect(ofStage(5, child.walks()).length).toBeGreaterThanOrEqual(11);
  });

  it("follows a change of stage in mid-walk", () => {
    const child = atStage7();
    const stones = child.walks((_, index) => {
      if (index === 9) child.at(3, { reason: "teacher" });
      return true;
    });
    expect(ofStage(7, stones.slice(0, 10))).not.toEqual([]);
    expect(ofStage(7, stones.slice(10))).toEqual([]);
  });
});

describe("stages that a teacher chose", () => {
  const chosen = (stages: number[], planned = 20): Parameters<TestChild["walks"]>[1] => ({
    next: nextChosenStone,
    stages,
    planned,
    stoneMs: 60_000,
  });

  it("asks each of them and no other, with no placement, for as many stones as were planned", () => {
    const child = new TestChild().learns(factsOf(1)).misses(factsOf(2)).later();
    const stones = child.walks(() => true, chosen([6, 11]));
    expect(stones).toHaveLength(20);
    expect(new Set(stones.map(({ fact }) => stageOfFact(fact)))).toEqual(new Set([6, 11]));
    expect(stones.some(({ placement }) => placement)).toBe(false);
  });

  it("asks a miss again", () => {
    const stones = new TestChild().walks((_, index) => index !== 1, chosen([9]));
    expect(stones[4]).toEqual({ ...stones[1], pips: true, firstTry: true });
  });

  it("fills forty stones from a stage of eight facts, with none twice in a row", () => {
    const stones = new TestChild().walks(() => true, chosen([6], 40));
    expect(stones).toHaveLength(40);
    expect(stones.filter(({ fact }, index) => fact === stones[index - 1]?.fact)).toEqual([]);
  });
});

it("gives any child a walk that ends, within the stages offered, and a place that stays settled", () => {
  const random = seededRandom(5);
  const upTo = (most: number): number => 1 + Math.floor(random() * most);
  for (let count = 0; count < 30; count++) {
    const supports = { keepPips: random() < 0.3, quickOff: false };
    const child = new TestChild({ firstStage: upTo(12), lastStage: upTo(12), supports });
    const chance = random() * 1.2;
    for (let day = 0; day < 6; day++) {
      if (random() < 0.2) child.at(upTo(12), { reason: "teacher" });
      const inGames = FACTS.filter(() => random() < 0.05);
      child.later(upTo(9)).answers(inGames, { numerals: false, firstTry: random() < chance });
      const stones = child.walks(() => random() < chance);
      expect(stones.length).toBeGreaterThanOrEqual(FEWEST_STONES);
      expect(stones.length).toBeLessThanOrEqual(MOST_STONES);
      expect(stones.filter(({ fact }) => stageOfFact(fact) > child.lastStage)).toEqual([]);
      expect(stones.filter(({ pips }) => supports.keepPips && !pips)).toEqual([]);
      expect(settlePlace(child)).toBe(child.place);
    }
  }
});
