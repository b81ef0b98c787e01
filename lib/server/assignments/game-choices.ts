import type { Game } from "@/lib/engine/game";
import { GAMES } from "@/lib/games";

export type GameChoice = Pick<Game, "id" | "name" | "ruleFields" | "presets" | "offersPracticeDice">;

/** The registry as plain data for teachers' forms. */
export function gameChoices(): GameChoice[] {
  return Object.values(GAMES).map(({ id, name, ruleFields, presets, offersPracticeDice }) => ({
    id,
    name,
    ruleFields,
    offersPracticeDice,
    presets,
  }));
}
