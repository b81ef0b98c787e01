import { describe, expect, it } from "vitest";
import {
  addLeft,
  addStep,
  addToTotal,
  everyRoll,
  findGroup,
  missingPartner,
  NONE_LEFT,
  scoreCategory,
  tapped,
  typed,
} from "@/lib/games/test-questions";
import { diagnose } from "./prompts";
import { diagnoseSum } from "./diagnose";
import { sum } from "./question";

describe("diagnoseSum", () => {
  it.each([
    [[3, 4], [], 34, ["wroteDigits"]],
    [[3, 4], [], 43, ["wroteDigits"]],
    [[5, 2, 5], [], 255, ["wroteDigits"]],
    [[11, 4], [], 114, ["wroteDigits"]],
    [[5, 5, 5], [], 3, ["countedDice"]],
    [[5, 5, 5], [3, 4], 22, ["addedOtherDice"]],
    [[6, 6], [], 21, ["reversedDigits"]],
    [[6, 4, 3], [], 10, ["leftOutDie"]],
    [[6, 4, 3], [], 16, ["addedDieTwice"]],
    [[6, 6, 5], [], 27, ["offByTen"]],
    [[6, 6, 5], [], 7, ["offByTen", "numberAfterAddend"]],
    [[5, 3], [], 7, ["offByOne"]],
    [[5, 3], [], 9, ["offByOne"]],
    [[3, 5], [], 6, ["numberAfterAddend"]],
    [[3, 5], [], 4, ["numberAfterAddend"]],
    [[3, 5], [], 5, ["repeatedAddend", "leftOutDie"]],
    [[6, 5, 4], [], 6, ["repeatedAddend", "numberAfterAddend"]],
    [[6, 4, 4], [], 6, ["repeatedAddend"]],
    [[5], [], 6, ["offByOne"]],
    [[5], [], 1, ["countedDice"]],
  ])("explains %j beside %j answered as %i by %j", (addends, others, answer, mistakes) => {
    expect(diagnoseSum({ addends, others }, answer)).toEqual(mistakes);
  });

  it("gives every explanation that fits, most specific first", () => {
    expect(diagnoseSum({ addends: [2, 1], others: [] }, 2)).toEqual([
      "countedDice",
      "repeatedAddend",
      "leftOutDie",
      "offByOne",
      "numberAfterAddend",
    ]);
    expect(diagnoseSum({ addends: [1, 1], others: [1] }, 3)).toEqual([
      "addedOtherDice",
      "addedDieTwice",
      "offByOne",
    ]);
  });

  it("says nothing when nothing fits", () => {
    expect(diagnoseSum({ addends: [5, 3], others: [] }, 40)).toEqual([]);
    expect(diagnoseSum({ addends: [3, 4], others: [] }, 33)).toEqual([]);
  });

  it("finds no mistake in a right answer, even one that equals the number of dice", () => {
    for (const addends of [1, 2, 3, 4].flatMap((count) => everyRoll(count, 9)))
      expect(diagnoseSum({ addends, others: [] }, sum(addends))).toEqual([]);
  });
});

describe("diagnose", () => {
  const fourSixes = [6, 6, 2, 6, 6];
  it.each([
    ["a group too big", findGroup([5, 3, 4]), tapped(0, 1), ["groupTooBig"]],
    ["a group too small", findGroup([5, 3, 4]), tapped(0), ["groupTooSmall"]],
    [
      "the right sum with three dice under pairs",
      findGroup([4, 2, 1], 7, "pairs"),
      tapped(0, 1, 2),
      ["tooManyDice"],
    ],
    ["the right sum with one die under pairs", findGroup([5, 2, 1], 5, "pairs"), tapped(0), ["tooFewDice"]],
    ["none left beside a pair", findGroup([4, 2, 1, 3]), NONE_LEFT, ["missedPair"]],
    ["none left beside only a longer group", findGroup([4, 2, 1]), NONE_LEFT, ["missedLongerGroup"]],
    ["none left beside a die that is the target", findGroup([5, 4, 1], 5), NONE_LEFT, ["missedSingleDie"]],
    ["a right none left", findGroup([6, 6]), NONE_LEFT, []],
    ["a right group that is not the smallest", findGroup([4, 2, 1, 3]), tapped(0, 1, 2), []],
    ["a die left out", addLeft(6, 4, 3), typed(10), ["leftOutDie"]],
    [
      "a step answered with the sum of all the dice",
      addStep([6, 5, 4, 2], 1),
      typed(17),
      ["addedOtherDice", "addedDieTwice"],
    ],
    [
      "a step answered with the sum so far",
      addStep([6, 5, 4], 2),
      typed(11),
      ["repeatedAddend", "leftOutDie"],
    ],
    ["a sum so far added twice, which is no die", addStep([6, 5, 4], 2), typed(26), []],
    ["the target given as partner", missingPartner(4, 7), typed(7), ["gaveTarget"]],
    ["the sum given as partner", missingPartner(4, 7), typed(11), ["gaveSum"]],
    ["a partner counted from the die itself", missingPartner(4, 7), typed(4), ["offByOne"]],
    [
      "a full house that is not there",
      scoreCategory("fullHouse", [2, 2, 3, 4, 4]),
      typed(15),
      ["scoredMissingPattern"],
    ],
    ["zero for a full house", scoreCategory("fullHouse", [2, 2, 4, 4, 4]), typed(0), ["missedPattern"]],
    ["zero for a straight", scoreCategory("bigStraight", [2, 3, 4, 5, 6]), typed(0), ["missedPattern"]],
    [
      "the dice added for a straight",
      scoreCategory("bigStraight", [2, 3, 4, 5, 6]),
      typed(20),
      ["addedPatternDice"],
    ],
    [
      "the dice added for a missing yacht",
      scoreCategory("yacht", fourSixes),
      typed(26),
      ["addedPatternDice", "scoredMissingPattern"],
    ],
    [
      "four dice added where all count",
      scoreCategory("fourOfAKind", fourSixes),
      typed(24),
      ["otherFourOfAKindRule", "leftOutDie"],
    ],
    [
      "all dice added where four count",
      scoreCategory("fourOfAKind", fourSixes, { fourOfAKind: "fourDice" }),
      typed(26),
      ["otherFourOfAKindRule", "addedOtherDice"],
    ],
    ["every die added for fives", scoreCategory("fives", [3, 4, 5, 5, 5]), typed(22), ["addedOtherDice"]],
    ["the turn's score given as the total", addToTotal(47, 25), typed(25), ["repeatedAddend"]],
    ["a dropped carry", addToTotal(47, 25), typed(62), ["droppedCarry", "offByTen"]],
    ["a carry dropped from the tens", addToTotal(175, 50), typed(125), ["droppedCarry"]],
    ["both carries dropped", addToTotal(88, 27), typed(5), ["droppedCarry"]],
    ["ten too few with nothing to carry", addToTotal(42, 25), typed(57), ["offByTen"]],
  ])("names %s", (_, question, answer, mistakes) => {
    expect(diagnose(question, answer)).toEqual(mistakes);
  });
});
