import { z } from "zod";
import type { Game, Preset, Rules } from "@/lib/engine/game";
import { GAMES, presetWithKey, rulesKeyOf } from "@/lib/games";
import { parsed } from "../platform/http/body";
import { invalid } from "../platform/http/refusal";

/** A preset, a game with its rules, or a preset with some rules changed. */
export const rulesFields = {
  preset: z.string().max(40).nullish(),
  game: z.string().max(40).optional(),
  rules: z.record(z.string().max(40), z.union([z.string().max(40), z.number(), z.boolean()])).optional(),
};

export interface ChosenRules {
  game: Game;
  rules: Rules;
  /** The preset that the rules match, however they were arrived at. */
  preset: Preset | null;
}

export function chooseRules(input: { preset?: string | null; game?: string; rules?: Rules }): ChosenRules {
  const named = (preset: Preset): boolean => preset.id === input.preset;
  const game = Object.values(GAMES).find((each) =>
    input.preset ? each.presets.some(named) : each.id === input.game,
  );
  if (!game || game.id !== (input.game ?? game.id)) throw invalid("Choose one of the games.");
  const rules = parsed(game.rulesSchema, { ...game.presets.find(named)?.rules, ...input.rules });
  const preset = presetWithKey(rulesKeyOf(game.id, rules));
  return { game, rules, preset: preset ?? null };
}
