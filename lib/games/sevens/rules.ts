import { z } from "zod";
import type { Preset, RuleField } from "@/lib/engine/game";
import { additionFact } from "@/lib/tutor/facts";
import { GROUP_SIZES } from "@/lib/tutor/question";
import { GAP_FIELDS, GAP_RULES } from "../gap";
import { RUNNING_TOTAL_FIELD } from "../standings";

export const MAX_ROLLS = 3;
export const MAX_GOAL_ROUNDS = 100;

const NUMBERS = {
  target: { label: "Target", min: 2, max: 20 },
  diceCount: { label: "Number of dice", min: 2, max: 6 },
  highestFace: { label: "Highest face", min: 3, max: 9 },
  rounds: { label: "Rounds", min: 1, max: 20 },
  goal: { label: "Point goal", min: 10, max: 200 },
};

function whole(name: keyof typeof NUMBERS, byDefault: number): z.ZodDefault<z.ZodInt> {
  const { label, min, max } = NUMBERS[name];
  return z.int(`${label} must be a whole number from ${min} to ${max}.`).min(min).max(max).default(byDefault);
}

export const sevensRules = z
  .strictObject({
    target: whole("target", 7),
    diceCount: whole("diceCount", 6),
    highestFace: whole("highestFace", 6),
    groupSize: z.enum(GROUP_SIZES).default("any"),
    rollLimit: z.enum(["starter", "three"]).default("starter"),
    ending: z.enum(["rounds", "goal"]).default("rounds"),
    rounds: whole("rounds", 5),
    goal: whole("goal", 50),
    winner: z.enum(["highest", "lowest"]).default("highest"),
    steps: z.boolean().default(false),
    partner: z.boolean().default(false),
    runningTotal: z.boolean().default(false),
    ...GAP_RULES,
  })
  .refine(
    ({ target, groupSize, diceCount, highestFace }) =>
      target <= highestFace * (groupSize === "pairs" ? 2 : diceCount),
    {
      message: "These dice can never make that target. Lower the target, or allow more or higher dice.",
      path: ["target"],
    },
  );

export type SevensRules = z.output<typeof sevensRules>;

const choices = (
  labels: Record<string, string>,
): { type: "choice"; choices: { value: string; label: string }[] } => ({
  type: "choice",
  choices: Object.entries(labels).map(([value, label]) => ({ value, label })),
});

export const sevensFields: RuleField[] = [
  { name: "target", type: "number", ...NUMBERS.target, help: "Dice that add up to this are taken out." },
  { name: "diceCount", type: "number", ...NUMBERS.diceCount, help: "Fewer dice keep the sums small." },
  {
    name: "highestFace",
    type: "number",
    ...NUMBERS.highestFace,
    help: "Above 6, dice are drawn as ten-frames.",
  },
  {
    name: "groupSize",
    label: "A group is",
    ...choices({ any: "Any number of dice", pairs: "Exactly two dice" }),
  },
  {
    name: "rollLimit",
    label: "Rolls at a table",
    ...choices({ starter: "As many as the round's starter took", three: "Always up to three" }),
  },
  {
    name: "winner",
    label: "The winner has",
    ...choices({ highest: "The highest total", lowest: "The lowest total" }),
  },
  {
    name: "ending",
    label: "The game ends",
    ...choices({ rounds: "After a number of rounds", goal: "At a point goal" }),
  },
  { name: "rounds", type: "number", ...NUMBERS.rounds, when: { name: "ending", is: "rounds" } },
  {
    name: "goal",
    type: "number",
    ...NUMBERS.goal,
    suggested: [50, 100],
    when: { name: "ending", is: "goal" },
  },
  {
    name: "steps",
    label: "Add in steps",
    help: "Two numbers at a time: 6 + 5, then 11 + 4.",
    type: "toggle",
  },
  {
    name: "partner",
    label: "Ask for the missing partner",
    help: "Once a turn: “You have 4. How many more make 7?”",
    type: "toggle",
  },
  RUNNING_TOTAL_FIELD,
  ...GAP_FIELDS,
];

function rulesAndSample(
  rules: Partial<SevensRules>,
  dice: number[],
  ownQuestion?: string,
): Pick<Preset<SevensRules>, "rules" | "sample"> {
  const full = sevensRules.parse(rules);
  const question = `Which ${full.groupSize === "pairs" ? "two " : ""}dice make ${full.target}? What do the rest add up to?`;
  return { rules: full, sample: { dice, highestFace: full.highestFace, question: ownQuestion ?? question } };
}

const GENTLE = { groupSize: "pairs", rollLimit: "three", steps: true } as const;

export const sevensPresets: Preset<SevensRules>[] = [
  {
    id: "make5",
    name: "Make 5",
    grades: "K",
    ...rulesAndSample({ ...GENTLE, diceCount: 3, highestFace: 4, target: 5 }, [2, 4, 3]),
    mainSkills: ["makeWithTwo", "addWithin10"],
    practices: ["readDie", "addWithin10", "makeWithTwo"],
    // A 2 and a 3 are taken out as a group, so their sum is never asked.
    facts: { upTo: 4, except: [additionFact(2, 3)] },
  },
  {
    id: "firstSevens",
    name: "First Sevens",
    grades: "1",
    ...rulesAndSample({ ...GENTLE, diceCount: 4, partner: true }, [4, 2, 3, 6]),
    mainSkills: ["makeWithTwo", "addWithin10", "missingAddend"],
    practices: ["addWithin10", "makeWithTwo", "missingAddend", "addWithin20"],
    facts: { upTo: 6 },
  },
  {
    id: "make10",
    name: "Make 10",
    grades: "1–2",
    ...rulesAndSample({ ...GENTLE, diceCount: 4, highestFace: 9, target: 10, partner: true }, [7, 5, 3, 8]),
    mainSkills: ["makeWithTwo", "missingAddend", "addWithin20"],
    practices: ["makeWithTwo", "missingAddend", "addWithin20", "addBeyond20"],
    facts: { upTo: 9 },
  },
  {
    id: "sevensWithPairs",
    name: "Sevens with pairs",
    grades: "2",
    ...rulesAndSample({ groupSize: "pairs", steps: true }, [5, 6, 2, 4, 4, 6]),
    mainSkills: ["makeWithTwo", "addWithin10", "addWithin20"],
    practices: ["makeWithTwo"],
  },
  {
    id: "classicSevens",
    name: "Classic Sevens",
    grades: "2 and up",
    ...rulesAndSample({}, [4, 2, 5, 1, 4, 4]),
    mainSkills: ["makeWithTwo", "makeWithMore", "addWithin10"],
    practices: ["makeWithMore"],
  },
  {
    id: "sevensWithGaps",
    name: "Sevens with gaps",
    grades: "2 and up",
    ...rulesAndSample({ gap: true }, [4, 2, 5, 1, 4, 4], "You have 18 and Pip has 25. How far apart?"),
    mainSkills: ["makeWithTwo", "subtractBeyond20"],
    practices: ["subtractBeyond20"],
    assignedOnly: true,
  },
];
