import type { Game } from "@/lib/engine/game";
import type { Setup } from "@/lib/engine/state";
import { gameUnder } from "@/lib/games";
import { Refusal } from "../platform/http/refusal";

/** The game as this table plays it. Use it, and not `gameOf`, for anything that reads a table's state or log. */
export function gameAt(setup: Setup): Game {
  const game = gameUnder(setup);
  if (game) return game;
  // 503, so that a page keeps its waiting answers: during an upgrade another instance can take them.
  throw new Refusal(503, "newerRules", "This game was started by a newer Pipsum. Update Pipsum to open it.");
}
