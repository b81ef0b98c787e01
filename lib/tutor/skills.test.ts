import { expect, it } from "vitest";
import {
  addLeft,
  addStep,
  addToTotal,
  findGroup,
  missingPartner,
  scoreCategory,
} from "@/lib/games/test-questions";
import { factOf, skillOf } from "./prompts";

it.each([
  ["one die left", addLeft(4), "readDie", null],
  ["a die that is the target", findGroup([5, 4, 1], 5), "readDie", null],
  ["a pair beside a longer group", findGroup([4, 2, 1, 3]), "makeWithTwo", null],
  ["only a longer group", findGroup([4, 2, 1]), "makeWithMore", null],
  ["none left", findGroup([6, 6]), null, null],
  ["6 + 4", addLeft(6, 4), "addWithin10", 46],
  ["5 + 6", addLeft(5, 6), "addWithin20", 56],
  ["a sum of 20", addLeft(6, 6, 6, 2), "addWithin20", null],
  ["a sum of 21", addLeft(6, 6, 6, 3), "addBeyond20", null],
  ["the step 8 + 2", addStep([4, 4, 2], 2), "addWithin10", 28],
  ["the step 11 + 4", addStep([6, 5, 4], 2), "addWithin20", null],
  ["the partner of 4 in 7", missingPartner(4, 7), "missingAddend", 34],
  ["the partner of 4 in 20", missingPartner(4, 20), "missingAddend", null],
  ["three fives", scoreCategory("fives", [3, 4, 5, 5, 5]), "equalGroups", null],
  ["one four", scoreCategory("fours", [3, 4, 5, 5, 5]), "readDie", null],
  ["no twos", scoreCategory("twos", [3, 4, 5, 5, 5]), "yachtRules", null],
  ["a straight", scoreCategory("bigStraight", [2, 3, 4, 5, 6]), "yachtRules", null],
  ["a full house of 16", scoreCategory("fullHouse", [2, 2, 4, 4, 4]), "addWithin20", null],
  ["the total 47 + 5", addToTotal(47, 5), "twoDigitTotals", null],
  ["the total 4 + 3", addToTotal(4, 3), "addWithin10", 34],
])("files %s under its skill and fact", (_, question, skill, fact) => {
  expect([skillOf(question), factOf(question)]).toEqual([skill, fact]);
});
