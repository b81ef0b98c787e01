import type { GameFace } from "@/lib/games/game-face";

/** What a game is called on its card and at its table. `say` needs the `presets` and `games` groups of messages. */
export function gameTitle({ title, preset, game }: GameFace, say: (key: string) => string): string {
  return title ?? say(preset ? `presets.${preset}` : `games.${game}.name`);
}
