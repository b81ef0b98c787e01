import { describe, expect, it } from "vitest";
import { concernOf, standingOf } from "./standing";
import { factsOf, FIRST_DAY, TestChild } from "./testing";

describe("a child's standing", () => {
  it("says what is met so far while they are being placed", () => {
    expect(standingOf(new TestChild().answers(factsOf(4)))).toEqual({
      stage: null,
      since: null,
      held: false,
      met: [1, 3, 4],
      probing: 8,
    });
  });

  it("counts what is known and needed, and names the facts in hand", () => {
    const child = new TestChild().at(3).learns(factsOf(3).slice(0, 4)).misses([28, 299]);
    expect(standingOf(child)).toEqual({
      stage: 3,
      reason: "placed",
      since: FIRST_DAY,
      held: false,
      known: 4,
      needed: 12,
      total: 14,
      inHand: [28],
      daysToStay: 2,
      finished: false,
    });
  });

  it("is finished once the last stage offered is met, even if the move is not yet stored", () => {
    const child = new TestChild({ lastStage: 2 }).at(1).spends(2).learns(factsOf(1, 2));
    expect(standingOf(child)).toMatchObject({ stage: 2, reason: "movedOn", finished: true });
  });
});

describe("a concern", () => {
  it("is not raised for a child who has not begun, or who is doing well", () => {
    expect([new TestChild(), new TestChild().at(3).spends(5)].map(concernOf)).toEqual([null, null]);
  });

  it("is guessing when a third of the latest stones were wrong with no time to think, even in placement", () => {
    const concern = { kind: "guessing", days: 3, stones: 60, right: 12, hasty: 21 };
    expect(concernOf(new TestChild().spends(4, { right: 4, hasty: 7 }))).toEqual(concern);
    expect(concernOf(new TestChild().spends(1, { stones: 8, right: 0, hasty: 8 }))).toBeNull();
  });

  it("is missing when under 60% are right, but not on the day of placement", () => {
    const child = new TestChild().at(3).spends(1, { right: 10 });
    expect(concernOf(child)).toBeNull();
    expect(concernOf(child.spends(2, { right: 10 }))).toEqual({
      kind: "keepsMissing",
      days: 2,
      stones: 40,
      right: 20,
    });
  });

  it("tells of a move back for two weeks", () => {
    const child = new TestChild().at(3, { reason: "movedBack" });
    expect(concernOf(child.later(13))).toEqual({ kind: "movedBack", stage: 3, since: FIRST_DAY });
    expect(concernOf(child.later())).toBeNull();
  });

  it("is no headway after nine days at a stage with hardly a fact newly known", () => {
    const child = new TestChild().at(3).spends(8);
    expect(concernOf(child)).toBeNull();
    expect(concernOf(child.spends(1))).toMatchObject({
      kind: "noHeadway",
      days: 9,
      newlyKnown: 0,
      needed: 12,
    });
    expect(concernOf(child.learns(factsOf(3).slice(0, 2)))).toBeNull();
  });

  it("is no headway too when the same facts are missed again and again", () => {
    const child = new TestChild().at(3).spends(9).learns(factsOf(3).slice(0, 2));
    for (let times = 0; times < 6; times++) child.misses([26, 27, 28]);
    expect(concernOf(child)).toMatchObject({ kind: "noHeadway", oftenMissed: [26, 27, 28] });
  });

  it("is not raised for a long stay at a stage that is met", () => {
    const child = new TestChild().at(3, { held: true }).learns(factsOf(3)).spends(30);
    expect(concernOf(child)).toBeNull();
  });
});
