import type { Preset } from "@/lib/engine/game";
import { gameOf } from ".";

/** What a child is shown of a game, on its card and at its table. */
export interface GameFace {
  /** The teacher's own title. Without one the page names the preset, or else the game, in the child's language. */
  title: string | null;
  preset: string | null;
  game: string;
  dice: number[];
  highestFace: number;
}

export function faceOf(gameId: string, played: Preset | undefined, title: string | null = null): GameFace {
  const game = gameOf(gameId);
  // A title that Pipsum gave is translated, even once the assignment has been copied or its rules changed.
  const given = title?.replace(/( \(copy\))+$/, "");
  const stock = [played, game, ...game.presets].find((each) => each && each.name === given);
  const preset = stock ? game.presets.find((each) => each.name === given && stock !== game) : played;
  const { dice = [], highestFace = 6 } = (played ?? preset ?? game.presets.at(-1))?.sample ?? {};
  return { title: stock ? null : title, preset: preset?.id ?? null, game: gameId, dice, highestFace };
}
