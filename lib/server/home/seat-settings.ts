import type { StudentActor } from "../accounts/actor";
import { db } from "../platform/db";
import type { ChildSettings } from "./child-profile";

export type SeatSettings = Pick<ChildSettings, "locale" | "diceStyle" | "readAloud">;

export interface SharedDevice {
  /** How each child has the game shown, by seat. */
  seats: (SeatSettings | null)[];
  /** On for the whole device if any child needs it, so that it points to nobody. */
  access: Pick<ChildSettings, "largeTargets" | "switches">;
}

/** It has no seats at a table where this child does not share a device. */
export async function sharedDevice({ id, classIds }: StudentActor, tableId: string): Promise<SharedDevice> {
  const seats = await db().seat.findMany({
    where: {
      tableId,
      table: { classId: { in: classIds }, seating: "sharedDevice", seats: { some: { studentId: id } } },
    },
    select: { student: { include: { class: { select: { locale: true } } } } },
    orderBy: { position: "asc" },
  });
  const students = seats.map(({ student }) => student);
  return {
    seats: students.map(
      (student) =>
        student && {
          locale: student.locale ?? student.class.locale,
          diceStyle: student.diceStyle,
          readAloud: student.readAloud,
        },
    ),
    access: {
      largeTargets: students.some((student) => student?.largeTargets),
      switches: students.some((student) => student?.switches),
    },
  };
}
