// What a child's request to start a game stands for: free play, an assignment, or what is next on the path.
import type { Rules } from "@/lib/engine/game";
import type { DiceKind, Seating } from "@/lib/engine/wire";
import { gameOf, presetOf, STONES } from "@/lib/games";
import type { StudentActor } from "../accounts/actor";
import { findOpenAssignment } from "../assignments/open-assignments";
import { readPath } from "../path/read-path";
import { newPathGame, todayOf } from "../path/todays-work";
import { db } from "../platform/db";
import { invalid, missing } from "../platform/http/refusal";
import { applyRules } from "./manage-table";

export interface Wanted {
  assignmentId?: string;
  preset?: string;
  choice?: 0 | 1;
  /** Whether classmates are to share the device. */
  shared: boolean;
}

export interface Offer {
  assignmentId: string | null;
  /** The assignment's class. */
  classId?: string;
  game: string;
  rules: Rules;
  /** Null lets the child choose. */
  seating: Seating | null;
  dice: DiceKind;
  preset?: string;
  pathMinutes?: number;
}

async function pathOffer(
  student: StudentActor,
  { assignmentId, classId, choice = 0, shared }: Wanted & { assignmentId: string; classId: string },
  now: Date,
): Promise<Offer> {
  const { step, tableId, leftBehind } = await todayOf(student.id, assignmentId, now);
  if (shared && step !== "done") throw invalid("The path is played alone or against the computer.");
  for (const id of leftBehind) await applyRules(id, { type: "end", seat: 0, byPath: true });
  const { minutes: pathMinutes, ...game } = await newPathGame(student.id, step, choice, now);
  // The teacher may have changed the minutes since the table was begun.
  if (tableId)
    await db().table.updateMany({ where: { id: tableId, NOT: { pathMinutes } }, data: { pathMinutes } });
  const seating = game.game === STONES ? "solo" : null;
  // Once the day is done, more of the same game is free play.
  const work = step === "done" ? { assignmentId: null } : { assignmentId, classId, pathMinutes };
  return { ...game, ...work, seating, dice: "fair" };
}

export async function offerFor(student: StudentActor, wanted: Wanted, now: Date): Promise<Offer> {
  const { assignmentId } = wanted;
  if (assignmentId === undefined) {
    const preset = presetOf(wanted.preset ?? "");
    if (!preset) throw missing("game");
    return { assignmentId: null, game: preset.game, rules: preset.rules, seating: null, dice: "fair" };
  }
  const assignment = await findOpenAssignment(student, assignmentId, now);
  if (!assignment) throw missing("assignment");
  const { classId, game, rules, seating, dice, minutes } = assignment;
  if (minutes !== null) {
    // A child has one path, whichever class's is asked for.
    const leading = student.classIds.length > 1 ? (await readPath(student.id, now)).leading : null;
    return pathOffer(student, { ...wanted, ...(leading ?? { assignmentId, classId }) }, now);
  }
  return { assignmentId, classId, game, rules: gameOf(game).rulesSchema.parse(rules), seating, dice };
}
