import { viewFor } from "@/lib/engine/view";
import type { TableView } from "@/lib/engine/wire";
import { DAY_NOT_BEGUN, nextStep } from "@/lib/path/day-steps";
import type { Actor, StudentActor } from "../accounts/actor";
import { batchedRead } from "../platform/database/batched-read";
import { classesOfSql } from "../students/membership";
import { shortNames } from "../students/names";
import { gameAt } from "./game-at";
import { handOverInMs, isShared, placeAt, seatsToJoin } from "./place";
import { readTableAccess, type StoredTable, type TableAccess } from "./read-table";

function pathOf({ pathMinutes, pathDay, assignmentId }: StoredTable): Pick<TableView, "path"> {
  if (pathMinutes === null || assignmentId === null) return {};
  return { path: { assignmentId, next: nextStep(pathDay ?? DAY_NOT_BEGUN) } };
}

export function viewOf(
  { actor, paused, silent, table }: Omit<TableAccess, "earlier">,
  now: number,
): TableView {
  const place = placeAt(table, actor, now);
  const view = viewFor(gameAt(table.state.setup), table.state, place.plays);
  const names = shortNames(table.students.filter((student) => student !== null));
  const calm = [place.seat, ...place.plays].some((seat) => table.students[seat]?.calm);
  return {
    ...view,
    ...place,
    id: table.id,
    game: table.game,
    seating: table.seating,
    dice: table.dice,
    names: table.students.map((student) => names.get(student?.id ?? "") ?? null),
    characters: table.students.map((student) => student?.character ?? null),
    calm,
    silent: silent || calm,
    mayJoin: seatsToJoin(table, place),
    hostSeat: table.hostSeat,
    assignmentId: table.assignmentId,
    scoreToBeat: table.scoreToBeat,
    paused,
    preview: table.previewerId !== null,
    handOverInMs: handOverInMs(table, place, view.board.activeSeat, now),
    ...pathOf(table),
  };
}

const CALLED_FOR_MS = 60 * 60_000;

const findNewlySeated = batchedRead<{ studentId: string; since: Date }, string>(
  "newly_seated",
  { studentId: "uuid", since: "timestamptz" },
  `SELECT t.id FROM "Seat" seat JOIN "Table" t ON t.id = seat."tableId"
  WHERE seat."studentId" = wanted."studentId" AND seat.open AND t."classId" IN (SELECT class.id FROM ${classesOfSql('wanted."studentId"')})
    AND t."createdAt" > wanted.since AND t.seating IN ('ownDevices', 'sharedDevice')
  ORDER BY t."createdAt" DESC LIMIT 1`,
);

function newlySeatedAt({ id }: StudentActor): Promise<string | null> {
  return findNewlySeated({ studentId: id, since: new Date(Date.now() - CALLED_FOR_MS) });
}

async function viewWithCall(actor: Actor, access: TableAccess): Promise<TableView> {
  const view = viewOf(access, Date.now());
  const free = !isShared(view) || view.status !== "playing";
  const calledTo = actor.role === "student" && free && (await newlySeatedAt(actor));
  return calledTo ? { ...view, calledTo } : view;
}

export async function viewTable(actor: Actor, tableId: string): Promise<TableView> {
  return viewWithCall(actor, await readTableAccess(actor.sessionId, tableId, null));
}

/** `viewTable` for one stream. The news of a move is the table as it was stored, so the other seats need not read it again. */
export function tableViewer(tableId: string): (actor: Actor, news?: unknown) => Promise<TableView> {
  let last: TableAccess | undefined;
  return async (actor, news) => {
    const table = news as StoredTable | undefined;
    last =
      table && table.id === last?.table.id && table.revision > last.table.revision
        ? { ...last, actor, table }
        : await readTableAccess(actor.sessionId, tableId, null);
    return viewWithCall(actor, last);
  };
}
