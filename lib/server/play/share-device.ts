import { z } from "zod";
import { MAX_SEATS } from "@/lib/engine/state";
import { asStudent, type Actor } from "../accounts/actor";
import { checkPictures } from "../accounts/pictures";
import { db } from "../platform/db";
import { conflict, missing } from "../platform/http/refusal";
import { stateOf } from "../platform/json-columns";
import { publish } from "../platform/topics";
import { SHARED_SEATINGS } from "../seating/tables-in-play";
import { applyRules } from "./manage-table";
import { AWAITED_MS, placeAt } from "./place";
import { readTable } from "./read-table";

export const picturesSchema = z.array(z.string().max(20)).max(3);

export const joinSchema = z.object({
  seat: z
    .int()
    .min(0)
    .max(MAX_SEATS - 1),
  pictures: picturesSchema,
});

/** From now the host's device plays `seats`. Those that are `present` come back from the computer. */
async function share(tableId: string, hostSeat: number, seats: number[], present: number[]): Promise<void> {
  const joined = JSON.stringify({ joinedAt: Date.now(), joinedSeats: seats });
  await db().$executeRaw`
    UPDATE "Table" SET "hostSeat" = ${hostSeat}, clock = clock || ${joined}::text::jsonb WHERE id = ${tableId}::uuid`;
  for (const seat of present) await applyRules(tableId, { type: "takeBack", seat });
  await publish(`table:${tableId}`);
}

/** These partners have just tapped their pictures on the host's device, for a game that they began earlier. */
export async function shareAgain(tableId: string, hostId: string, partnerIds: string[]): Promise<void> {
  const { students } = await readTable(tableId);
  const seatOf = (id: string): number => students.findIndex((student) => student?.id === id);
  const seats = [hostId, ...partnerIds].map(seatOf);
  await share(tableId, seatOf(hostId), seats, seats);
}

/** Hands these children's seats at their other shared tables to the computer, so that classmates there can play on. */
export async function leaveOtherTables(tableId: string, studentIds: string[]): Promise<void> {
  const tables = await db().table.findMany({
    where: {
      id: { not: tableId },
      seating: { in: [...SHARED_SEATINGS] },
      updatedAt: { gt: new Date(Date.now() - AWAITED_MS) },
      seats: { some: { studentId: { in: studentIds }, open: true } },
    },
    select: { id: true, state: true, seats: { select: { position: true, studentId: true } } },
  });
  for (const table of tables) {
    const held = table.seats.filter(({ position }) => !stateOf(table).seats[position]?.bot);
    const leaving = held.filter(({ studentId }) => studentIds.includes(studentId ?? ""));
    // A game that all its children have left waits for them as it is.
    if (leaving.length === held.length) continue;
    for (const { position } of leaving) await applyRules(table.id, { type: "handToBot", seat: position });
  }
}

/** One partner taps their pictures at the table, so the game goes on even if another is absent. */
export async function joinTable(
  actor: Actor,
  tableId: string,
  { seat, pictures }: z.output<typeof joinSchema>,
): Promise<void> {
  const table = await readTable(tableId);
  const place = placeAt(table, asStudent(actor));
  const partner = table.students[seat];
  if (table.seating !== "sharedDevice" || !partner?.inClass) throw missing("partner");
  if (place.plays.length === 0) throw conflict("This game is on another screen.");
  await checkPictures(partner.id, pictures);
  await share(tableId, place.seat, [...new Set([...place.plays, seat])], [seat]);
  await leaveOtherTables(tableId, [partner.id]);
}
