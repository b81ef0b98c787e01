import type { Seating } from "@/lib/engine/wire";
import type { Actor } from "../accounts/actor";
import { currentAssignments } from "../assignments/current-assignments";
import { chosenIds } from "../assignments/summary";
import { requireClass } from "../classes/access";
import { today } from "../classes/days";
import { SHARED_SEATINGS } from "./tables-in-play";

export interface PlayableAssignment {
  id: string;
  title: string;
  /** Null leaves it to the teacher. */
  seating: Seating | null;
  /** Null for the whole class. */
  studentIds: string[] | null;
}

/** The open assignments that can be played together, newest first. */
export async function playableAssignments(actor: Actor, classId: string): Promise<PlayableAssignment[]> {
  const now = today((await requireClass(actor, classId, "read")).timeZone);
  return (await currentAssignments(classId, now))
    .filter(({ status }) => status === "open")
    .filter(({ seating }) => !seating || SHARED_SEATINGS.some((shared) => shared === seating))
    .map((each) => ({ id: each.id, title: each.title, seating: each.seating, studentIds: chosenIds(each) }))
    .reverse();
}
