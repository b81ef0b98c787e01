import type { Game } from "@/lib/engine/game";
import { GAMES } from "@/lib/games";

export type GameChoice = Pick<Game, "id" | "name" | "ruleFields" | "presets" | "offersPracticeDice">;

/** The registry as plain data for teachers' forms, with every preset's rules filled in. */
export function gameChoices(): GameChoice[] {
  return Object.values(GAMES).map(({ id, name, ruleFields, presets, offersPracticeDice, rulesSchema }) => ({
    id,
    name,
    ruleFields,
    offersPracticeDice,
    presets: presets.map((preset) => ({ ...preset, rules: rulesSchema.parse(preset.rules) })),
  }));
}
