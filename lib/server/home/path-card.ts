import { presetOf, rulesKeyOf, STONES } from "@/lib/games";
import { faceOf, type GameFace } from "@/lib/games/game-face";
import type { DayStep } from "@/lib/path/day-steps";
import { settlePlace } from "@/lib/path/place";
import type { DayGame } from "@/lib/path/stage-games";
import { readPath } from "../path/read-path";
import { gamesFor, todayOf } from "../path/todays-work";
import { faceOfRow, readFace } from "./game-face";

export interface HomePath {
  next: DayStep;
  /** That step has been begun, and goes on where it was left. */
  begun: boolean;
  /** The two games to pick from, while that is what comes next. */
  games: GameFace[];
}

function cardOf({ game, preset, sample }: DayGame): GameFace {
  return { ...faceOf(game, presetOf(preset)), ...sample };
}

/** What the home page shows of the path today. It does not tell the child's stage. */
export async function pathCard(
  studentId: string,
  assignmentId: string,
  now: Date,
): Promise<{ face: GameFace; path: HomePath }> {
  const { step: next, tableId } = await todayOf(studentId, assignmentId, now);
  const path = { next, begun: tableId !== null, games: [] };
  if (next === "stones") return { face: faceOf(STONES, undefined), path };
  const stored = await readPath(studentId, now);
  const offered = gamesFor({ ...stored, place: settlePlace(stored) });
  if (!tableId)
    return { face: cardOf(offered[0]), path: { ...path, games: next === "game" ? offered.map(cardOf) : [] } };
  // A child who cannot read knows their game by the dice that were on its card.
  const table = await readFace(tableId);
  const picked = offered.find(({ game, rules }) => rulesKeyOf(game, rules) === table.rulesKey);
  return { face: picked ? cardOf(picked) : faceOfRow(table), path };
}
