import type { TableState } from "@/lib/engine/state";
import type { Transaction } from "../platform/db";
import type { Prisma } from "../generated/client";
import { stateOf } from "../platform/json-columns";

export const SHARED_SEATINGS = ["ownDevices", "sharedDevice"] as const;

const select = {
  id: true,
  seating: true,
  rulesKey: true,
  state: true,
  updatedAt: true,
  assignment: { select: { title: true } },
  seats: { select: { studentId: true }, orderBy: { position: "asc" } },
} satisfies Prisma.TableSelect;

export interface TableInPlay extends Omit<Prisma.TableGetPayload<{ select: typeof select }>, "state"> {
  state: TableState;
  /** The children who hold their own seats. One whose seat a bot has taken is free to sit elsewhere. */
  playing: string[];
}

/** The unfinished games that children of a class play together, oldest first. */
export async function tablesInPlay(tx: Transaction, classId: string): Promise<TableInPlay[]> {
  const tables = await tx.table.findMany({
    where: { classId, status: "playing", seating: { in: [...SHARED_SEATINGS] } },
    select,
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return tables.map((table) => {
    const state = stateOf(table);
    const playing = table.seats.flatMap(({ studentId }, seat) =>
      studentId && !state.seats[seat]?.bot ? studentId : [],
    );
    return { ...table, state, playing };
  });
}
