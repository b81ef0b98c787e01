import { gameUnder } from "@/lib/games";
import type { Count } from "@/lib/reports/accuracy";
import type { Answer, Question } from "@/lib/tutor/question";
import type { Actor } from "../accounts/actor";
import { lockedStudents } from "../accounts/locks";
import { requireClass } from "../classes/access";
import { dayOf, startOfDay, weekdayOf } from "../classes/days";
import { fullName, shortNames } from "../students/names";
import { readActivity, type ActivityRow, type OpenTable } from "./read-activity";
import { IDLE_MS, RECENT_MS, STATUSES, statusOf, type Activity, type Standing } from "./status";

export const BOARD_REFRESH_MS = 3000;

export interface Tile extends Standing {
  studentId: string;
  name: string;
  fullName: string;
  today: Count;
  assignments: { completed: number; assigned: number };
  /** The latest prompts that were not right at once, newest first. */
  misses: { question: Question; answers: Answer[] }[];
  /** The game in progress. */
  tableId: string | null;
}

export interface Board {
  paused: boolean;
  /** Those who need the teacher first, then by name. */
  tiles: Tile[];
}

const MISSES_SHOWN = 3;

function waitsForOthers(table: OpenTable | null): boolean {
  if (!table?.stalledState) return false;
  const { setup, board } = table.stalledState;
  return gameUnder(setup)?.progress(board).activeSeat !== table.seat;
}

/** A child on a partner's device has no sign-in, and is still here for a while after their game ends. */
function lastSeenWithPartner(
  { table, lastPromptAt, lastPromptAsGuest }: ActivityRow,
  now: number,
): number | null {
  const seenAt = Math.max(
    table?.onSharedDevice ? table.movedAt : 0,
    lastPromptAsGuest ? (lastPromptAt ?? 0) : 0,
  );
  return now - seenAt < RECENT_MS ? seenAt : null;
}

function activityOf(row: ActivityRow, lockedOut: boolean, now: number): Activity {
  const { table } = row;
  return {
    lockedOut,
    signedInAt: row.signedInAt ?? lastSeenWithPartner(row, now),
    lastMoveAt: Math.max(table?.movedAt ?? 0, row.lastPromptAt ?? 0) || null,
    inGame: table !== null,
    waitsForOthers: waitsForOthers(table),
    assignmentsDone: row.assigned > 0 && row.completed === row.assigned,
    workedToday: row.asked > 0,
    prompts: row.prompts.map((prompt) => ({
      ...prompt,
      attempts: prompt.attempts ?? [{ correct: true, milliseconds: 0 }],
    })),
  };
}

export async function viewBoard(actor: Actor, classId: string, now = new Date()): Promise<Board> {
  const { timeZone, schoolDays, pausedAt } = await requireClass(actor, classId, "read");
  const [today, time, paused] = [dayOf(now, timeZone), now.getTime(), pausedAt !== null];
  const rows = await readActivity(classId, {
    today,
    isSchoolDay: schoolDays.includes(weekdayOf(today)),
    startOfToday: startOfDay(today, timeZone),
    recent: new Date(time - RECENT_MS),
    idle: new Date(time - IDLE_MS),
  });
  const locked = new Set(await lockedStudents(classId));
  const names = shortNames(rows);
  const tiles = rows.map((row): Tile => ({
    ...statusOf(activityOf(row, locked.has(row.id), time), time, paused),
    studentId: row.id,
    name: names.get(row.id) ?? row.givenName,
    fullName: fullName(row),
    today: { right: row.right, asked: row.asked },
    assignments: { completed: row.completed, assigned: row.assigned },
    misses: row.prompts
      .flatMap(({ question, attempts }) =>
        question ? [{ question, answers: (attempts ?? []).map(({ answer }) => answer) }] : [],
      )
      .slice(0, MISSES_SHOWN),
    tableId: row.table?.id ?? null,
  }));
  const rank = ({ status }: Tile): number => STATUSES.indexOf(status);
  return { paused, tiles: tiles.sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, "en")) };
}
