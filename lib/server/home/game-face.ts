import { presetOf, presetWithKey } from "@/lib/games";
import { faceOf, type GameFace } from "@/lib/games/game-face";
import type { Prisma } from "../generated/client";
import { db } from "../platform/db";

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

/** The caller has checked access. */
export async function faceOfTable(id: string): Promise<GameFace> {
  return faceOfRow(await db().table.findUniqueOrThrow({ where: { id }, select: FACE_COLUMNS }));
}
