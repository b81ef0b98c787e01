import type { Actor } from "../accounts/actor";
import { missing } from "../http/refusal";
import type { StoredTable } from "./read-table";

/** How long a seat must be silent before the other children may hand it to a bot. */
export const HAND_OVER_MS = 90_000;

/** How long one device may play for partners who joined it. After that each has only their own seat. */
export const SHARING_MS = 2 * 60 * 60 * 1000;

export interface Place {
  seat: number;
  /** The seats that this sign-in may play. */
  plays: number[];
}

export function isSocial({ seating }: Pick<StoredTable, "seating">): boolean {
  return seating === "ownDevices" || seating === "sharedDevice";
}

/** The actor's place at the table. A table without one does not exist for them. */
export function placeAt(table: StoredTable, actor: Actor, now: number = Date.now()): Place {
  if (actor.role === "teacher") {
    if (table.previewerId !== actor.id) throw missing("table");
    return { seat: 0, plays: [0] };
  }
  const seat = table.students.findIndex((student) => student?.id === actor.id);
  // A child who moves keeps their own games, but no longer sees those of the old class.
  if (seat < 0 || (isSocial(table) && table.classId !== actor.classId)) throw missing("table");
  const { joinedAt, changedAt, actedAt } = table.clock;
  const shares = table.seating === "sharedDevice" && now - joinedAt < SHARING_MS;
  if (!shares) return { seat, plays: [seat] };
  // A partner can carry on once the host's device has fallen silent.
  const hostIsThere =
    table.hostSeat !== null && now - Math.max(joinedAt, changedAt, ...actedAt) < HAND_OVER_MS;
  if (hostIsThere && table.hostSeat !== seat) return { seat, plays: [] };
  return {
    seat,
    plays: table.students.flatMap((student, at) => (student?.classId === actor.classId ? at : [])),
  };
}

/** When the seat could first have given the answer that it gives next. */
export function waitingSince({ clock }: Pick<StoredTable, "clock">, seat: number): number {
  return Math.max(clock.changedAt, clock.actedAt[seat] ?? 0);
}

export function handOverInMs(
  table: StoredTable,
  place: Place,
  activeSeat: number | null,
  now: number,
): number | null {
  if (!isSocial(table) || place.plays.length === 0 || table.state.endedEarly) return null;
  if (activeSeat === null || activeSeat === place.seat || table.state.seats[activeSeat]?.bot) return null;
  return Math.max(0, waitingSince(table, activeSeat) + HAND_OVER_MS - now);
}
