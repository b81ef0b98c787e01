import type { Game } from "@/lib/engine/game";
import { GAMES } from "@/lib/games";

export type GameChoice = Pick<
  Game,
  "id" | "name" | "ruleFields" | "presets" | "offersPracticeDice" | "soloOnly"
>;

/** The registry as plain data for teachers' forms. */
export function gameChoices(): GameChoice[] {
  return Object.values(GAMES).map(({ id, name, ruleFields, presets, offersPracticeDice, soloOnly }) => ({
    id,
    name,
    ruleFields,
    offersPracticeDice,
    soloOnly,
    presets,
  }));
}
