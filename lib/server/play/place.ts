import type { Actor } from "../accounts/actor";
import { missing } from "../platform/http/refusal";
import type { StoredTable } from "./read-table";

/** How long a seat must be silent before the other children may hand it to a bot. */
export const HAND_OVER_MS = 90_000;

/** How long one device may play for partners who joined it. After that each has only their own seat. */
export const SHARING_MS = 2 * 60 * 60 * 1000;

/** How long after its last move a table's children are taken to be still at it. */
export const AWAITED_MS = 60 * 60_000;

export interface Place {
  seat: number;
  /** The seats that this sign-in may play. */
  plays: number[];
}

export function isShared({ seating }: Pick<StoredTable, "seating">): boolean {
  return seating === "ownDevices" || seating === "sharedDevice";
}

function seatsOfClass({ students }: StoredTable): number[] {
  return students.flatMap((student, seat) => (student?.inClass ? seat : []));
}

/** The seats that one device may play together. */
function sharingSeats(table: StoredTable, now: number): number[] {
  const { joinedAt, joinedSeats } = table.clock;
  if (table.seating !== "sharedDevice" || now - joinedAt >= SHARING_MS) return [];
  return seatsOfClass(table).filter((seat) => joinedSeats?.includes(seat) ?? true);
}

/** The actor's seat, and the seats that they may play. Anyone without a seat is told that the table does not exist. */
export function placeAt(table: StoredTable, actor: Actor, now: number = Date.now()): Place {
  if (actor.role === "teacher") {
    if (table.previewerId !== actor.id) throw missing("table");
    return { seat: 0, plays: [0] };
  }
  const seat = table.students.findIndex((student) => student?.id === actor.id);
  // A child who moves keeps their own games, but no longer sees those of the old class.
  if (seat < 0 || (isShared(table) && !table.students[seat]?.inClass)) throw missing("table");
  const sharing = sharingSeats(table, now);
  if (!sharing.includes(seat)) return { seat, plays: [seat] };
  // A partner can carry on once the host has signed out, or the host's device has fallen silent.
  const { joinedAt, changedAt, actedAt } = table.clock;
  const anotherHosts = sharing.some((other) => other !== seat && other === table.hostSeat);
  const silent = table.hostSignedOut || now - Math.max(joinedAt, changedAt, ...actedAt) >= HAND_OVER_MS;
  return { seat, plays: anotherHosts && !silent ? [] : sharing };
}

/** The partners whom this device does not play for until they tap their pictures on it. */
export function seatsToJoin(table: StoredTable, { plays }: Place): number[] {
  if (table.seating !== "sharedDevice" || plays.length === 0) return [];
  return seatsOfClass(table).filter((seat) => !plays.includes(seat));
}

/** When the seat's present question became answerable: the table's last change, or the seat's last action. */
export function waitingSince({ clock }: Pick<StoredTable, "clock">, seat: number): number {
  return Math.max(clock.changedAt, clock.actedAt[seat] ?? 0);
}

export function handOverInMs(
  table: StoredTable,
  place: Place,
  activeSeat: number | null,
  now: number,
): number | null {
  if (!isShared(table) || place.plays.length === 0 || table.state.endedEarly) return null;
  const isBot = (seat: number): boolean => table.state.seats[seat]?.bot ?? false;
  if (activeSeat === null || isBot(activeSeat)) return null;
  // A host may walk away from a shared device too, and leave the partners at it.
  if (activeSeat === place.seat && place.plays.every((seat) => seat === activeSeat || isBot(seat)))
    return null;
  return Math.max(0, waitingSince(table, activeSeat) + HAND_OVER_MS - now);
}
