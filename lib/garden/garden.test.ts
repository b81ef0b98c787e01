import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "@/lib/calendar/days";
import { earnsPresent } from "./earning";
import {
  freeSpots,
  grown,
  merged,
  MOST_WAITING,
  NEW_GARDEN,
  offersOf,
  waitingIn,
  withPlaced,
} from "./garden";

const SEEDED = { seed: 7, numRuns: 30 };

function work(day, changes = {}) {
  return {
    day: addDays("2026-09-01", day),
    stage: null,
    onPath: true,
    finished: true,
    asked: 30,
    tried: 30,
    tryingMs: 0,
    ...changes,
  };
}

const days = (count, stageOn = () => null, from = 0) =>
  Array.from({ length: count }, (_, day) => work(from + day, { stage: stageOn(day) }));
const thingsIn = ({ presents }) => presents.flatMap(({ placed }) => placed ?? []);

/** Opens each day's present with the offer that `choose` picks. Returns the garden after each day. */
function live(year, choose = () => 0) {
  let garden = NEW_GARDEN;
  return year.map((day, at) => {
    garden = grown(garden, [day], []);
    const offer = offersOf(garden)[choose(at)];
    return (garden = withPlaced(garden, { ...offer, spot: freeSpots(garden, offer.part).at(-1) }));
  });
}

const anyYear = fc.record({
  daysAtAStage: fc.integer({ min: 1, max: 200 }),
  choices: fc.array(fc.nat(2), { minLength: 1, maxLength: 9 }),
});
const yearOf = ({ daysAtAStage, choices }, length = 180) =>
  live(
    days(length, (day) => Math.min(12, 1 + Math.floor(day / daysAtAStage))),
    (day) => choices[day % choices.length],
  );

test.each([
  ["a finished day of real tries", {}, true],
  ["a day that was begun and left", { finished: false }, false],
  ["a day of guesses, a few of them lucky", { tried: 6 }, false],
  ["that day after ten real tries", { asked: 90, tried: 10 }, true],
  ["a short game, all of it tried", { asked: 2, tried: 2 }, true],
  ["a game of Yacht with zeros in all but one box", { onPath: false, asked: 12, tried: 1 }, false],
  [
    "long work at an assignment that a slow child did not finish",
    { onPath: false, finished: false, asked: 8, tried: 8, tryingMs: 300_000 },
    true,
  ],
  [
    "as long on the path, whose day is cut to the child's pace",
    { finished: false, tryingMs: 300_000 },
    false,
  ],
])("%s", (_, changes, earns) => {
  expect(earnsPresent(work(0, changes))).toBe(earns);
});

test("at any pace through the stages, 180 days bring 180 things, in 12 parts or more, each in a spot of its own", () => {
  fc.assert(
    fc.property(anyYear, (year) => {
      const garden = yearOf(year).at(-1);
      expect(new Set(thingsIn(garden).map(({ part, spot }) => `${part} ${spot}`)).size).toBe(180);
      expect(new Set(thingsIn(garden).map(({ part, thing }) => `${part} ${thing}`)).size).toBe(180);
      expect(garden.beds.length).toBeGreaterThanOrEqual(12);
    }),
    SEEDED,
  );
});

test("a child who never leaves a stage and one who passes all twelve end the year with as many parts and things", () => {
  const [slowest, quickest] = [200, 10].map((daysAtAStage) =>
    yearOf({ daysAtAStage, choices: [0, 1, 2] }).at(-1),
  );
  const figures = (garden) => [garden.beds.length, new Set(thingsIn(garden).map(({ thing }) => thing)).size];
  expect([figures(slowest), figures(quickest)]).toEqual([
    [13, 180],
    [13, 180],
  ]);
});

test("every present holds three different things, and no two weeks offer the same", () => {
  fc.assert(
    fc.property(anyYear, (year) => {
      const offers = yearOf(year).map((garden) => offersOf(garden).map(({ thing }) => thing));
      expect(offers.filter((things) => new Set(things).size !== 3)).toEqual([]);
      const weeks = Array.from({ length: 36 }, (_, week) =>
        [...new Set(offers.slice(week * 5, week * 5 + 5).flat())].sort().join(),
      );
      expect(new Set(weeks).size).toBe(36);
    }),
    SEEDED,
  );
});

test("a second and a third year still have room", () => {
  expect(thingsIn(yearOf({ daysAtAStage: 30, choices: [2, 0] }, 540).at(-1))).toHaveLength(540);
});

test("a part opens for moving on, once, and not for being placed or moved far ahead", () => {
  const partsAfter = (...stages) =>
    grown(
      NEW_GARDEN,
      days(stages.length, (day) => stages[day]),
      [],
    ).beds.length;
  expect([
    partsAfter(null, 7),
    partsAfter(3, 4),
    partsAfter(3, 4, 3, 4),
    partsAfter(3, 9),
    partsAfter(3, 4, 5),
  ]).toEqual([1, 2, 2, 1, 3]);
});

test("days that are seen again, and a fact that is forgotten, change nothing", () => {
  const year = days(40, (day) => 1 + Math.floor(day / 9));
  const garden = grown(NEW_GARDEN, year, [11, 12, 13]);
  expect(grown(garden, year, [12])).toEqual(garden);
  expect(garden.beds.flat().sort()).toEqual([11, 12, 13]);
});

test("a month away costs nothing", () => {
  const [steady, away] = [days(10), [...days(5), ...days(5, undefined, 35)]].map((each) => live(each).at(-1));
  expect(thingsIn(away)).toEqual(thingsIn(steady));
});

test("presents that pile up open by themselves, all but the latest three", () => {
  const garden = grown(NEW_GARDEN, days(60), []);
  expect([thingsIn(garden).length, waitingIn(garden).map(({ day }) => day)]).toEqual([
    57,
    days(60)
      .slice(-MOST_WAITING)
      .map(({ day }) => day),
  ]);
});

test("only a thing on offer can be placed, in a free spot, and only for a present", () => {
  const garden = grown(NEW_GARDEN, days(2), []);
  const [offer] = offersOf(garden);
  const after = withPlaced(garden, { ...offer, spot: 4 });
  expect(thingsIn(after)).toEqual([{ ...offer, spot: 4 }]);
  expect([
    withPlaced(NEW_GARDEN, { ...offer, spot: 4 }),
    withPlaced(garden, { thing: "rocket", part: 0, spot: 4 }),
    withPlaced(garden, { ...offer, part: 1, spot: 4 }),
    withPlaced(garden, { ...offer, spot: 15 }),
    withPlaced(after, { ...offersOf(after)[0], spot: 4 }),
  ]).toEqual([null, null, null, null, null]);
});

test("a merge keeps the larger garden as it is, with one present for each day of either", () => {
  fc.assert(
    fc.property(fc.nat(40), fc.nat(40), fc.nat(50), (one, other, from) => {
      const gardens = [
        grown(NEW_GARDEN, days(one), [1, 2]),
        grown(
          NEW_GARDEN,
          days(other, (day) => 1 + day, from),
          [2, 3],
        ),
      ];
      const garden = merged(...gardens);
      const earned = new Set(gardens.flatMap(({ presents }) => presents.map(({ day }) => day)));
      expect(garden.presents.map(({ day }) => day)).toEqual([...earned].sort());
      expect(thingsIn(garden)).toEqual(expect.arrayContaining(thingsIn(gardens[one >= other ? 0 : 1])));
      expect(new Set(thingsIn(garden).map(({ part, spot }) => `${part} ${spot}`)).size).toBe(
        thingsIn(garden).length,
      );
      expect(garden.beds.flat().sort()).toEqual([1, 2, 3]);
      expect(garden.beds.length).toBeGreaterThanOrEqual(Math.max(...gardens.map(({ beds }) => beds.length)));
    }),
    SEEDED,
  );
});
