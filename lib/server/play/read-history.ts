import type { PastStep } from "@/lib/engine/history";
import { replaySteps } from "@/lib/engine/replay";
import type { Setup } from "@/lib/engine/state";
import { db } from "../platform/db";
import { commandOf } from "../platform/json-columns";
import { gameAt } from "./game-at";

export type StoredStep = PastStep & { at: Date };

/** A table's log, up to a revision if one is given, replayed. The caller checks access. */
export async function readHistory(tableId: string, setup: Setup, revision?: number): Promise<StoredStep[]> {
  const game = gameAt(setup);
  const rows = await db().command.findMany({
    where: { tableId, revision: { lte: revision } },
    select: { id: true, body: true, rolled: true, at: true },
    orderBy: { revision: "asc" },
  });
  const log = rows.map(({ body, ...row }) => ({ ...row, command: commandOf({ body }) }));
  return replaySteps(game, setup, log).map((stepped, index) => ({ ...log[index]!, ...stepped }));
}
