import type { DemoScene } from "@/lib/engine/demo";
import { presetOf, presetWithKey } from "@/lib/games";
import { faceOf, type GameFace } from "@/lib/games/game-face";
import type { Prisma } from "../generated/client";
import { db } from "../platform/db";
import { setupOf } from "../platform/json-columns";
import { gameAt } from "../play/game-at";

export const FACE_COLUMNS = {
  game: true,
  rulesKey: true,
  preset: true,
  pathMinutes: true,
  assignment: { select: { title: true } },
} as const;

/** A game of the path goes by its own name, since the path's title covers all of them. */
export function faceOfRow(table: Prisma.TableGetPayload<{ select: typeof FACE_COLUMNS }>): GameFace {
  const { game, rulesKey, preset, pathMinutes, assignment } = table;
  const played = preset ? presetOf(preset) : presetWithKey(rulesKey);
  return faceOf(game, played, pathMinutes === null ? assignment?.title : null);
}

/** What a table's game is called, and how it is shown to a newcomer. The caller has checked access. */
export async function introOfTable(id: string): Promise<{ face: GameFace; demo: DemoScene[] }> {
  const table = await db().table.findUniqueOrThrow({
    where: { id },
    select: { ...FACE_COLUMNS, setup: true },
  });
  const setup = setupOf(table);
  return { face: faceOfRow(table), demo: gameAt(setup).demo(setup.rules) };
}
