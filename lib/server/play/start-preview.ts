import { z } from "zod";
import { gameOf, GAMES } from "@/lib/games";
import { asTeacher, type Actor } from "../accounts/actor";
import { db } from "../platform/db";
import { parsed } from "../platform/http/body";
import { createTable } from "./create-table";
import { scoreToBeat } from "./score-to-beat";

const KEEP_PREVIEWS_MS = 24 * 60 * 60 * 1000;

export const previewSchema = z.object({ game: z.enum(Object.keys(GAMES)), rules: z.unknown().default({}) });

/** A table for a teacher to try rules on. It has no students, so it is in no figure. */
export async function startPreview(
  actor: Actor,
  input: z.output<typeof previewSchema>,
): Promise<{ id: string }> {
  const previewerId = asTeacher(actor).id;
  const game = gameOf(input.game);
  const rules = parsed(game.rulesSchema, input.rules);
  const target = await scoreToBeat(null, game, rules, "fair");
  return db().$transaction(async (tx) => {
    await tx.table.deleteMany({
      where: { previewerId, updatedAt: { lt: new Date(Date.now() - KEEP_PREVIEWS_MS) } },
    });
    const id = await createTable(tx, {
      classId: null,
      previewerId,
      game: game.id,
      rules,
      seating: "solo",
      studentIds: [],
      scoreToBeat: target,
    });
    return { id };
  });
}
