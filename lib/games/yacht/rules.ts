import { z } from "zod";
import type { Preset, RuleField } from "@/lib/engine/game";
import { RUNNING_TOTAL_FIELD } from "../standings";
import { CATEGORIES, NUMBER_CATEGORIES, type Category } from "./scoring";

export const DICE_COUNT = 5;
export const HIGHEST_FACE = 6;
export const MAX_ROLLS = 3;

export const yachtRules = z.strictObject({
  card: z.enum(["full", "numbers"]).default("full"),
  fourOfAKind: z.enum(["allDice", "fourDice"]).default("allDice"),
  runningTotal: z.boolean().default(false),
});

export type YachtRules = z.output<typeof yachtRules>;

export function categoriesOf({ card }: YachtRules): readonly Category[] {
  return card === "full" ? CATEGORIES : NUMBER_CATEGORIES;
}

export const yachtFields: RuleField[] = [
  {
    name: "card",
    label: "Scorecard",
    type: "choice",
    choices: [
      { value: "full", label: "All twelve categories" },
      { value: "numbers", label: "Ones to sixes only" },
    ],
  },
  {
    name: "fourOfAKind",
    label: "Four of a kind scores",
    type: "choice",
    when: { name: "card", is: "full" },
    choices: [
      { value: "allDice", label: "The sum of all five dice" },
      { value: "fourDice", label: "The sum of the four alike" },
    ],
  },
  RUNNING_TOTAL_FIELD,
];

function preset(
  id: string,
  name: string,
  grades: string,
  rules: Partial<YachtRules>,
  dice: number[],
  question: string,
): Preset<YachtRules> {
  return {
    id,
    name,
    grades,
    rules: yachtRules.parse(rules),
    sample: { dice, highestFace: HIGHEST_FACE, question },
  };
}

export const yachtPresets = [
  preset(
    "littleYacht",
    "Little Yacht",
    "2",
    { card: "numbers", runningTotal: true },
    [3, 5, 4, 5, 5],
    "What do the fives add up to?",
  ),
  preset("yacht", "Yacht", "3 and up", {}, [2, 4, 4, 2, 4], "What does this full house score?"),
  preset(
    "yachtWithTotals",
    "Yacht with totals",
    "3 and up",
    { runningTotal: true },
    [6, 6, 3, 6, 6],
    "Score four of a kind, then add it to your 48.",
  ),
];
