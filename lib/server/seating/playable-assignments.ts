import type { Seating } from "@/lib/engine/wire";
import type { Actor } from "../accounts/actor";
import { summaryOf } from "../assignments/summary";
import { requireClass } from "../classes/access";
import { today } from "../classes/days";
import { db } from "../db";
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
  const assignments = await db().assignment.findMany({
    where: { classId, closedAt: null, OR: [{ seating: null }, { seating: { in: [...SHARED_SEATINGS] } }] },
    include: { students: true },
    orderBy: { createdAt: "desc" },
  });
  return assignments
    .filter((assignment) => summaryOf(assignment, now).status === "open")
    .map(({ id, title, seating, wholeClass, students }) => ({
      id,
      title,
      seating,
      studentIds: wholeClass ? null : students.map(({ studentId }) => studentId),
    }));
}
