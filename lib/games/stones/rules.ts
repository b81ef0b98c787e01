import { z } from "zod";
import type { Preset, RuleField } from "@/lib/engine/game";
import { FEWEST_STONES, MOST_STONES } from "@/lib/engine/stone";
import { HIGHEST_DIGIT, SIGNS } from "@/lib/tutor/facts";
import { stageOf, STAGES } from "@/lib/tutor/stages";

export type StonesRules = { stones: number } & Record<`stage${number}`, boolean>;

const toggleOf = (stage: number): `stage${number}` => `stage${stage}`;

export const stonesRules = z.strictObject({
  stones: z
    .int(`Stones must be a whole number from ${FEWEST_STONES} to ${MOST_STONES}.`)
    .min(FEWEST_STONES)
    .max(MOST_STONES)
    .default(20),
  ...Object.fromEntries(STAGES.map(({ number }) => [toggleOf(number), z.boolean().default(false)])),
}) as z.ZodType<StonesRules>;

/** With no stage chosen, the stones come from all of them. */
export function stagesOf(rules: StonesRules): number[] {
  const all = STAGES.map(({ number }) => number);
  const chosen = all.filter((stage) => rules[toggleOf(stage)]);
  return chosen.length > 0 ? chosen : all;
}

export const stonesFields: RuleField[] = [
  {
    name: "stones",
    label: "Stones",
    help: "Each is one fact from the stages that you choose, or from all twelve if you choose none.",
    type: "number",
    min: FEWEST_STONES,
    max: MOST_STONES,
  },
  ...STAGES.map(({ number, name }): RuleField => ({
    name: toggleOf(number),
    label: `Stage ${number}: ${name}`,
    type: "toggle",
  })),
];

function rulesAndSample(
  stages: number[],
  dice: number[],
  question: string,
): Pick<Preset<StonesRules>, "rules" | "sample"> {
  return {
    rules: stonesRules.parse(Object.fromEntries(stages.map((stage) => [toggleOf(stage), true]))),
    sample: { dice, highestFace: HIGHEST_DIGIT, sign: SIGNS[stageOf(stages[0]!).operation], question },
  };
}

export const stonesPresets: Preset<StonesRules>[] = [
  {
    id: "addingStones",
    name: "Adding stones",
    grades: "K–1",
    ...rulesAndSample([1, 3, 4], [4, 3], "What is 4 + 3?"),
    mainSkills: ["addWithin10"],
    practices: [],
  },
  {
    id: "takeAwayStones",
    name: "Take-away stones",
    grades: "K–1",
    ...rulesAndSample([2, 5], [7, 3], "What is 7 − 3?"),
    mainSkills: ["subtractWithin10"],
    practices: ["subtractWithin10"],
  },
  {
    id: "addingStonesPast10",
    name: "Adding stones past 10",
    grades: "1–2",
    ...rulesAndSample([6, 7], [8, 5], "What is 8 + 5?"),
    mainSkills: ["addWithin20"],
    practices: [],
    assignedOnly: true,
  },
  {
    id: "takeAwayStonesPast10",
    name: "Take-away stones past 10",
    grades: "1–2",
    ...rulesAndSample([8, 9], [8], "Together they make 13. What is under the cup?"),
    mainSkills: ["subtractWithin20"],
    practices: ["subtractWithin20"],
    assignedOnly: true,
  },
  {
    id: "timesStones",
    name: "Times stones",
    grades: "3 and up",
    ...rulesAndSample([10, 11, 12], [4, 6], "What is 4 × 6?"),
    mainSkills: ["multiplyBy2And5", "multiplyTo9"],
    practices: ["multiplyBy2And5", "multiplyTo9"],
  },
];
