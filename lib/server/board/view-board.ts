import { dayOf, startOfDay } from "@/lib/calendar/days";
import { gameUnder } from "@/lib/games";
import type { Count } from "@/lib/reports/accuracy";
import { asksNumber, rightNumber, type Question } from "@/lib/tutor/prompts";
import type { Answer } from "@/lib/tutor/question";
import type { Actor } from "../accounts/actor";
import { lockedStudents } from "../accounts/locks";
import { isDayOff } from "../assignments/counted-days";
import { openAssignments } from "../assignments/current-assignments";
import { isGivenTo } from "../assignments/open-assignments";
import type { AssignmentWithStudents } from "../assignments/summary";
import { calendarOf } from "../calendar/calendar-of";
import { requireClass } from "../classes/access";
import { playTimeSince, type Pauses } from "../classes/play-time";
import { distinctNames, fullName, shortNames } from "../students/names";
import { readActivity, type ActivityRow } from "./read-activity";
import { IDLE_MS, needsTeacher, RECENT_MS, STATUSES, statusOf, type Activity, type Standing } from "./status";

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

/** The classmate whose turn it is at a table that has stalled, unless the child has gone on to something else. */
function awaitedBy({ id, table, lastPromptAt }: ActivityRow): string | null {
  if (!table?.stalledState || (lastPromptAt ?? 0) > table.movedAt) return null;
  const { setup, board, seats } = table.stalledState;
  const active = gameUnder(setup)?.progress(board).activeSeat ?? null;
  // Any open page moves the computer's seat, so a table that has stalled on the computer's turn has been left.
  if (active === null || seats[active]?.bot || seats[table.seat]?.bot) return null;
  const awaited = table.studentIds[active] ?? null;
  return awaited === id ? null : awaited;
}

/** When a child last played on a partner's device, if recently. Such a child is present without being signed in. */
function lastSeenWithPartner(
  { table, lastPromptAt, lastPromptAsGuest }: ActivityRow,
  now: number,
  pauses: Pauses,
): number | null {
  const seenAt = Math.max(
    table?.onSharedDevice ? table.movedAt : 0,
    lastPromptAsGuest ? (lastPromptAt ?? 0) : 0,
  );
  return playTimeSince(seenAt, now, pauses) < RECENT_MS ? seenAt : null;
}

/** On a day off, daily questions are left out of the count unless the child has done them anyway. */
function countAssignments(
  row: ActivityRow,
  open: (AssignmentWithStudents & { dayOff: boolean })[],
): Tile["assignments"] {
  const given = open.filter((each) => isGivenTo(each, row.id));
  const toDo = given.filter(({ id }) => !row.completedIds.includes(id));
  const completed = given.length - toDo.length;
  return { completed, assigned: completed + toDo.filter(({ dayOff }) => !dayOff).length };
}

function activityOf(
  row: ActivityRow & Tile["assignments"],
  lockedOut: boolean,
  now: number,
  pauses: Pauses,
): Activity {
  const { table, checkup } = row;
  const playedAt = Math.max(table?.movedAt ?? 0, row.lastPromptAt ?? 0);
  return {
    lockedOut,
    signedInAt: row.signedInAt ?? lastSeenWithPartner(row, now, pauses),
    lastMoveAt: Math.max(playedAt, checkup?.at ?? 0) || null,
    inCheckup: checkup !== null && !checkup.finished && checkup.at >= playedAt,
    inGame: table !== null,
    waitsForOthers: awaitedBy(row) !== null,
    assignmentsDone: row.assigned > 0 && row.completed === row.assigned,
    workedToday: row.asked > 0,
    prompts: row.prompts.map(({ byRule, ...prompt }) => ({
      ...prompt,
      scoredZero: byRule !== null && asksNumber(byRule) && rightNumber(byRule) === 0,
      attempts: prompt.attempts ?? [{ correct: true, milliseconds: 0 }],
    })),
  };
}

/** Flags children who are waiting at a stalled table, unless the child holding it up is already flagged. */
function withLeftWaiting(tiles: Tile[], rows: ActivityRow[], now: number): Tile[] {
  const tileOf = new Map<string | null, Tile>(tiles.map((tile) => [tile.studentId, tile]));
  return tiles.map((tile) => {
    const row = rows.find(({ id }) => id === tile.studentId);
    const awaited = row && tileOf.get(awaitedBy(row));
    if (!row?.table || !awaited || needsTeacher(awaited.status)) return tile;
    // A child whose work is done is likelier to have walked away than to wait for long.
    const doneButWaiting =
      tile.status === "done" && row.signedInAt !== null && now - row.table.movedAt < RECENT_MS;
    return tile.status === "playing" || doneButWaiting
      ? { ...tile, status: "leftWaiting", detail: `${awaited.name}’s turn` }
      : tile;
  });
}

export async function viewBoard(actor: Actor, classId: string, now = new Date()): Promise<Board> {
  const watched = await requireClass(actor, classId, "read");
  const { timeZone, pausedAt, lastPauseTo } = watched;
  const resumedAt = lastPauseTo?.getTime() ?? 0;
  const [today, time, paused] = [dayOf(now, timeZone), now.getTime(), pausedAt !== null];
  const calendar = await calendarOf(watched, now);
  const open = (await openAssignments(classId, today)).map((each) => ({
    ...each,
    dayOff: isDayOff(each, today, calendar),
  }));
  const openIds = open.map(({ id }) => id);
  const activity = await readActivity(classId, openIds, {
    today,
    startOfToday: startOfDay(today, timeZone),
    recent: new Date(time - RECENT_MS),
    idle: new Date(time - IDLE_MS),
  });
  const rows = activity.map((row) => ({ ...row, ...countAssignments(row, open) }));
  const locked = new Set(await lockedStudents(classId));
  const [names, fullNames] = [shortNames(rows), distinctNames(rows)];
  const tiles = rows.map((row): Tile => ({
    ...statusOf(activityOf(row, locked.has(row.id), time, watched), time, paused, resumedAt),
    studentId: row.id,
    name: names.get(row.id) ?? row.givenName,
    fullName: fullNames.get(row.id) ?? fullName(row),
    today: { right: row.right, asked: row.asked },
    assignments: { completed: row.completed, assigned: row.assigned },
    misses: row.prompts
      .flatMap(({ question, attempts }) =>
        question ? [{ question, answers: (attempts ?? []).map(({ answer }) => answer) }] : [],
      )
      .slice(0, MISSES_SHOWN),
    tableId: row.table?.id ?? null,
  }));
  const settled = paused || time - resumedAt < IDLE_MS ? tiles : withLeftWaiting(tiles, rows, time);
  const rank = ({ status }: Tile): number => STATUSES.indexOf(status);
  return { paused, tiles: settled.sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, "en")) };
}
