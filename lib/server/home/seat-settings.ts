import type { StudentActor } from "../accounts/actor";
import { db } from "../platform/db";
import type { ChildProfile } from "./child-profile";

export type SeatSettings = Pick<ChildProfile, "locale" | "diceStyle" | "readAloud">;

/** How each child who shares a device with this one has the game shown, by seat. Empty at any other table. */
export async function seatSettings(
  { id, classId }: StudentActor,
  tableId: string,
): Promise<(SeatSettings | null)[]> {
  const seats = await db().seat.findMany({
    where: { tableId, table: { classId, seating: "sharedDevice", seats: { some: { studentId: id } } } },
    select: {
      student: {
        select: { locale: true, diceStyle: true, readAloud: true, class: { select: { locale: true } } },
      },
    },
    orderBy: { position: "asc" },
  });
  return seats.map(
    ({ student }) =>
      student && {
        locale: student.locale ?? student.class.locale,
        diceStyle: student.diceStyle,
        readAloud: student.readAloud,
      },
  );
}
