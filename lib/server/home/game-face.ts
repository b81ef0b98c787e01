import { presetWithKey } from "@/lib/games";
import { faceOf, type GameFace } from "@/lib/games/game-face";
import { db } from "../platform/db";

/** The caller has checked access. */
export async function faceOfTable(id: string): Promise<GameFace> {
  const { game, rulesKey, assignment } = await db().table.findUniqueOrThrow({
    where: { id },
    select: { game: true, rulesKey: true, assignment: { select: { title: true } } },
  });
  return faceOf(game, presetWithKey(rulesKey), assignment?.title);
}
