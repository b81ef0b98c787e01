import type { DemoScene } from "@/lib/engine/demo";
import type { Setup } from "@/lib/engine/state";
import { presetOf, presetWithKey } from "@/lib/games";
import { faceOf, type GameFace } from "@/lib/games/game-face";
import type { Table } from "../generated/client";
import { batchedRead } from "../platform/database/batched-read";
import { missing } from "../platform/http/refusal";
import { gameAt } from "../play/game-at";

export type FaceRow = Pick<Table, "game" | "rulesKey" | "preset" | "pathMinutes"> & { title: string | null };

/** SQL for the columns of `FaceRow`, from a table named `t`. */
export const FACE_COLUMNS = `t.game, t."rulesKey", t.preset, t."pathMinutes",
  (SELECT title FROM "Assignment" WHERE id = t."assignmentId") AS title`;

/** A game of the path goes by its own name, since the path's title covers all of them. */
export function faceOfRow({ game, rulesKey, preset, pathMinutes, title }: FaceRow): GameFace {
  const played = preset ? presetOf(preset) : presetWithKey(rulesKey);
  return faceOf(game, played, pathMinutes === null ? title : null);
}

const findFace = batchedRead<{ id: string }, FaceRow & { setup: Setup }>(
  "face",
  { id: "uuid" },
  `SELECT row_to_json(face) FROM (SELECT ${FACE_COLUMNS}, setup FROM "Table" t WHERE id = wanted.id) face`,
);

/** The caller has checked access. */
export async function readFace(id: string): Promise<FaceRow & { setup: Setup }> {
  const table = await findFace({ id });
  if (!table) throw missing("table");
  return table;
}

/** What a table's game is called, and how it is shown to a newcomer. The caller has checked access. */
export async function introOfTable(id: string): Promise<{ face: GameFace; demo: DemoScene[] }> {
  const table = await readFace(id);
  return { face: faceOfRow(table), demo: gameAt(table.setup).demo(table.setup.rules) };
}
