import type { Actor } from "../accounts/actor";
import { openAssignments } from "../assignments/current-assignments";
import { chosenIds } from "../assignments/open-assignments";
import { requireClass } from "../classes/access";
import { today } from "../classes/days";
import { SHARED_SEATINGS } from "./tables-in-play";

export interface PlayableAssignment {
  id: string;
  title: string;
  /** Null leaves it to the teacher. */
  seating: (typeof SHARED_SEATINGS)[number] | null;
  /** Null for the whole class. */
  studentIds: string[] | null;
}

/** The open assignments that can be played together, newest first. */
export async function playableAssignments(actor: Actor, classId: string): Promise<PlayableAssignment[]> {
  const now = today((await requireClass(actor, classId, "read")).timeZone);
  return (await openAssignments(classId, now))
    .flatMap((each) => {
      const seating = each.seating && SHARED_SEATINGS.find((shared) => shared === each.seating);
      return seating === undefined || each.minutes !== null
        ? []
        : { id: each.id, title: each.title, seating, studentIds: chosenIds(each) };
    })
    .reverse();
}
