import { z } from "zod";
import type { Preset, RuleField } from "@/lib/engine/game";
import { GAP_FIELDS, GAP_RULES } from "../gap";
import { RUNNING_TOTAL_FIELD } from "../standings";
import { CATEGORIES, NUMBER_CATEGORIES, type Category } from "./scoring";

export const DICE_COUNT = 5;
export const HIGHEST_FACE = 6;
export const MAX_ROLLS = 3;

export const yachtRules = z.strictObject({
  card: z.enum(["full", "numbers"]).default("full"),
  fourOfAKind: z.enum(["allDice", "fourDice"]).default("allDice"),
  times: z.boolean().default(false),
  runningTotal: z.boolean().default(false),
  ...GAP_RULES,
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
  {
    name: "times",
    label: "Score ones to sixes by multiplying",
    help: "Three fives are asked as 3 × 5.",
    type: "toggle",
  },
  RUNNING_TOTAL_FIELD,
  ...GAP_FIELDS,
];

export const yachtPresets: Preset<YachtRules>[] = [
  {
    id: "littleYacht",
    name: "Little Yacht",
    grades: "2",
    rules: yachtRules.parse({ card: "numbers", runningTotal: true }),
    sample: { dice: [3, 5, 4, 5, 5], highestFace: HIGHEST_FACE, question: "What do the fives add up to?" },
    mainSkills: ["equalGroups", "twoDigitTotals"],
    practices: ["equalGroups", "twoDigitTotals"],
  },
  {
    id: "yacht",
    name: "Yacht",
    grades: "3 and up",
    rules: yachtRules.parse({}),
    sample: {
      dice: [2, 4, 4, 2, 4],
      highestFace: HIGHEST_FACE,
      question: "What does this full house score?",
    },
    mainSkills: ["equalGroups", "addWithin20", "yachtRules"],
    practices: ["addBeyond20", "yachtRules"],
  },
  {
    id: "yachtWithTotals",
    name: "Yacht with totals",
    grades: "3 and up",
    rules: yachtRules.parse({ runningTotal: true }),
    sample: {
      dice: [6, 6, 3, 6, 6],
      highestFace: HIGHEST_FACE,
      question: "Score four of a kind, then add it to your 48.",
    },
    mainSkills: ["equalGroups", "twoDigitTotals"],
    practices: [],
  },
];
