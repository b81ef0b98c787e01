import { gameUnder, presetWithKey } from "@/lib/games";
import type { Actor } from "../accounts/actor";
import { RECENT_MS } from "../board/status";
import { requireClass } from "../classes/access";
import { playTimeSince } from "../classes/play-time";
import type { Prisma } from "../generated/client";
import { db } from "../platform/db";
import { studentsIn } from "../students/membership";
import { shortNames } from "../students/names";
import { tablesInPlay } from "./tables-in-play";

export interface SeatedTable {
  id: string;
  title: string;
  oneDevice: boolean;
  round: number;
  /** Null in a game that ends at a point goal. */
  rounds: number | null;
  idleMinutes: number;
  activeSeat: number | null;
  /** `name` is null for a child who has left the class. */
  seats: { studentId: string | null; name: string | null; bot: boolean; total: number }[];
}

export interface SeatingView {
  paused: boolean;
  /** `present` is signed in or has just answered, as a child does on a partner's device. */
  students: { id: string; name: string; signedIn: boolean; present: boolean }[];
  tables: SeatedTable[];
}

export async function viewSeating(actor: Actor, classId: string): Promise<SeatingView> {
  const seated = await requireClass(actor, classId, "read");
  const now = new Date();
  const students = await studentsIn(db(), classId);
  const thoseWho = async (where: Prisma.StudentWhereInput): Promise<string[]> => {
    const id = { in: students.map((student) => student.id) };
    return (await db().student.findMany({ where: { id, ...where }, select: { id: true } })).map(
      (row) => row.id,
    );
  };
  const signedIn = await thoseWho({ sessions: { some: { expiresAt: { gt: now } } } });
  const answering = await thoseWho({
    prompts: { some: { at: { gt: new Date(now.getTime() - RECENT_MS) } } },
  });
  const names = shortNames(students);
  const tables = await tablesInPlay(db(), classId);
  return {
    paused: seated.pausedAt !== null,
    students: students
      .map(({ id }) => ({
        id,
        name: names.get(id) ?? "",
        signedIn: signedIn.includes(id),
        present: signedIn.includes(id) || answering.includes(id),
      }))
      .sort((a, b) => a.name.localeCompare(b.name, "en")),
    tables: tables.flatMap(({ id, assignment, rulesKey, seating, state, seats, updatedAt }) => {
      const game = gameUnder(state.setup);
      if (!game) return [];
      const { round, ending, activeSeat, totals } = game.view(state.board);
      return {
        id,
        title: assignment?.title ?? (presetWithKey(rulesKey) ?? game).name,
        oneDevice: seating === "sharedDevice",
        round,
        rounds: "rounds" in ending ? ending.rounds : null,
        idleMinutes: Math.floor(playTimeSince(updatedAt.getTime(), now.getTime(), seated) / 60_000),
        activeSeat,
        seats: seats.map(({ studentId }, seat) => ({
          studentId,
          name: names.get(studentId ?? "") ?? null,
          bot: state.seats[seat]?.bot ?? false,
          total: totals[seat] ?? 0,
        })),
      };
    }),
  };
}
