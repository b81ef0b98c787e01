import type { Preset } from "@/lib/engine/game";
import { gameOf } from ".";

/** The title and sample dice that stand for a game, on its card and at its table. */
export interface GameFace {
  /** The teacher's own title. Without one the page names the preset, or else the game, in the child's language. */
  title: string | null;
  preset: string | null;
  game: string;
  dice: number[];
  highestFace: number;
  /** Between the dice, to tell presets apart for a child who cannot read. */
  sign?: string;
  soloOnly?: true;
}

export function faceOf(gameId: string, played: Preset | undefined, title: string | null = null): GameFace {
  const game = gameOf(gameId);
  // A title that is just a game's or a preset's English name is the default, so it is translated, even with " (copy)" after it.
  const withoutCopy = title?.replace(/( \(copy\))+$/, "");
  const named = [played, game, ...game.presets].find((each) => each && each.name === withoutCopy);
  const preset = named ? game.presets.find((each) => each.name === withoutCopy && named !== game) : played;
  const { dice = [], highestFace = 6 } = (played ?? preset ?? game.presets.at(-1))?.sample ?? {};
  const sign = (played ?? preset)?.sample.sign;
  return {
    title: named ? null : title,
    preset: preset?.id ?? null,
    game: gameId,
    dice,
    highestFace,
    ...(sign && { sign }),
    ...(game.soloOnly && { soloOnly: true }),
  };
}
