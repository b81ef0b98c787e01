import { viewFor } from "@/lib/engine/view";
import type { TableView } from "@/lib/engine/wire";
import { gameOf } from "@/lib/games";
import type { Actor } from "../accounts/actor";
import { shortNames } from "../students/names";
import { handOverInMs, placeAt } from "./place";
import { readVisit, type Visit } from "./read-table";

export function viewOf({ actor, paused, table }: Omit<Visit, "earlier">, now: number): TableView {
  const place = placeAt(table, actor, now);
  const view = viewFor(gameOf(table.game), table.state, place.plays);
  const names = shortNames(table.students.filter((student) => student !== null));
  return {
    ...view,
    ...place,
    id: table.id,
    game: table.game,
    seating: table.seating,
    dice: table.dice,
    names: table.students.map((student) => names.get(student?.id ?? "") ?? null),
    hostSeat: table.hostSeat,
    assignmentId: table.assignmentId,
    scoreToBeat: table.scoreToBeat,
    paused,
    preview: table.previewerId !== null,
    handOverInMs: handOverInMs(table, place, view.board.activeSeat, now),
  };
}

export async function viewTable(actor: Actor, tableId: string): Promise<TableView> {
  return viewOf(await readVisit(actor.sessionId, tableId, null), Date.now());
}
