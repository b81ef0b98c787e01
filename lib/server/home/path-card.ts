import { presetOf, STONES } from "@/lib/games";
import { faceOf, type GameFace } from "@/lib/games/game-face";
import type { DayStep } from "@/lib/path/day-steps";
import { settlePlace } from "@/lib/path/place";
import { readPath } from "../path/read-path";
import { gamesFor, todayOf } from "../path/todays-work";
import { faceOfTable } from "./game-face";

export interface HomePath {
  next: DayStep;
  /** That step has been begun, and goes on where it was left. */
  begun: boolean;
  /** The two games to pick from, while that is what comes next. */
  games: GameFace[];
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
  if (tableId) return { face: await faceOfTable(tableId), path };
  const stored = await readPath(studentId, now);
  const games = gamesFor({ ...stored, place: settlePlace(stored) }).map(({ game, preset, sample }) => ({
    ...faceOf(game, presetOf(preset)),
    ...sample,
  }));
  return { face: games[0]!, path: { ...path, games: next === "game" ? games : [] } };
}
