import type { Game, Preset, Rules } from "@/lib/engine/game";
import type { Setup } from "@/lib/engine/state";
import { sevens } from "./sevens";
import { stones } from "./stones";
import { yacht } from "./yacht";

/** In teaching order: suggestions move a child up through each game's presets, and then on to the next game with a score. */
export const GAMES: Record<string, Game> = { sevens, yacht, stones };

/** The id of Stepping Stones, the game that the path is built on. */
export const STONES = stones.id;

export function gameOf(id: string): Game {
  const game = Object.hasOwn(GAMES, id) ? GAMES[id] : undefined;
  if (!game) throw new Error(`Unknown game: ${id}`);
  return game;
}

/** The game under the rules version that a table began with. Undefined for a game or a version from a newer release. */
export function gameUnder({
  game: id,
  rulesVersion,
}: Pick<Setup, "game" | "rulesVersion">): Game | undefined {
  let game = Object.hasOwn(GAMES, id) ? GAMES[id] : undefined;
  while (game && game.rulesVersion !== rulesVersion) {
    const earlier = game.rulesVersion - 1;
    const differences = game.earlierRules?.[earlier];
    game = differences && { ...game, ...differences, rulesVersion: earlier };
  }
  return game;
}

export type GamePreset = Preset & { game: string };

/** Each game's presets, easiest first. */
export const PRESETS: GamePreset[] = Object.values(GAMES).flatMap((game) =>
  game.presets.map((preset) => ({ ...preset, game: game.id })),
);

export const FREE_PLAY_PRESETS = PRESETS.filter(({ assignedOnly }) => !assignedOnly);

/** Those that have a scorecard. */
export const SCORED_PRESETS = PRESETS.filter(({ game }) => !gameOf(game).unscored);

export function presetOf(id: string): GamePreset | undefined {
  return PRESETS.find((preset) => preset.id === id);
}

/** A key that is equal for rules that play alike. It lists only rules that differ from their default, so adding a rule changes no stored key. */
export function rulesKeyOf(gameId: string, stored: Rules): string {
  const game = gameOf(gameId);
  const defaults = game.rulesSchema.parse({});
  // Rules that were stored before a rule was added do not have it.
  const rules = { ...defaults, ...stored };
  const changed = game.ruleFields
    .filter(({ name, when }) => rules[name] !== defaults[name] && (!when || rules[when.name] === when.is))
    .map(({ name }) => `${name}=${rules[name]}`);
  return [gameId, ...changed.sort()].join(" ");
}

export function presetWithKey(rulesKey: string): GamePreset | undefined {
  return PRESETS.find((preset) => rulesKeyOf(preset.game, preset.rules) === rulesKey);
}
