// What a child on the path plays next.
import { dayOf } from "@/lib/calendar/days";
import type { Rules } from "@/lib/engine/game";
import { gameOf, STONES } from "@/lib/games";
import type { PathChild } from "@/lib/path/child";
import { stonesForDay } from "@/lib/path/day";
import { DAY_NOT_BEGUN, nextStep, type DaySoFar, type DayStep } from "@/lib/path/day-steps";
import { placementOf } from "@/lib/path/placement";
import { gamesOfDay, type DayGame } from "@/lib/path/stage-games";
import { batchedRead } from "../platform/database/batched-read";
import { currentPath } from "./current-path";
import { daySoFarSql, stepOfGame } from "./day-rows";

interface OpenTable {
  id: string;
  game: string;
  assignmentId: string | null;
  updatedAt: string;
  /** The child is now at an earlier stage than on the day it was begun, or is being placed again. */
  movedDown: boolean | null;
}

const findDay = batchedRead<
  { studentId: string; now: Date },
  { day: DaySoFar | null; timeZone: string; tables: OpenTable[] }
>(
  "path_day",
  { studentId: "uuid", now: "timestamptz" },
  `SELECT json_build_object('day', (${daySoFarSql("student.id", "wanted.now")}), 'timeZone', "timeZone", 'tables', array(
      SELECT json_build_object('id', t.id, 'game', game, 'assignmentId', t."assignmentId", 
        'updatedAt', "updatedAt", 'movedDown', (
          SELECT coalesce(place.stage, 0) < begun.stage FROM "PathPlace" place JOIN "PathDay" begun USING ("studentId")
          WHERE "studentId" = student.id AND day = (t."createdAt" AT TIME ZONE "timeZone")::date))
      FROM "Seat" seat JOIN "Table" t ON t.id = seat."tableId"
      WHERE seat."studentId" = student.id AND seat.open AND "pathMinutes" IS NOT NULL ORDER BY "updatedAt" DESC))
  FROM "Student" student JOIN "Class" class ON class.id = student."classId" WHERE student.id = wanted."studentId"`,
);

export interface Today {
  step: DayStep;
  /** The table at which that step has been begun. */
  tableId: string | null;
  /** Unfinished tables that are not gone on with. */
  leftBehind: string[];
}

export async function todayOf(studentId: string, assignmentId: string, now: Date): Promise<Today> {
  const { day, timeZone = "UTC", tables = [] } = (await findDay({ studentId, now })) ?? {};
  const step = nextStep(day ?? DAY_NOT_BEGUN);
  const isToday = ({ updatedAt }: OpenTable): boolean =>
    dayOf(new Date(updatedAt), timeZone) === dayOf(now, timeZone);
  const isOwn = (table: OpenTable): boolean => table.assignmentId === assignmentId;
  // Each day has its own stones. A game goes on another day, unless it has become too hard.
  const goesOn = (table: OpenTable): boolean =>
    table.game === STONES
      ? isOwn(table) && step === "stones" && isToday(table)
      : isToday(table) || !table.movedDown;
  const begun = tables.find((table) => isOwn(table) && goesOn(table) && stepOfGame(table.game) === step);
  const leftBehind = tables.filter((table) => !goesOn(table)).map(({ id }) => id);
  return { step, tableId: begun?.id ?? null, leftBehind };
}

/** While placement goes on, the games are those of the highest stage that the child has met. */
export function gamesFor(path: PathChild & { grade: number | null }): [DayGame, DayGame] {
  const { place, today: day, minutes, grade } = path;
  return gamesOfDay({ stage: place.stage ?? Math.max(1, ...placementOf(path).met), day, minutes, grade });
}

export interface PathGame {
  game: string;
  rules: Rules;
  preset?: string;
  /** The length of this child's day. */
  minutes: number;
}

/** `choice` is which of the day's two games the child picked. */
export async function newPathGame(
  studentId: string,
  step: DayStep,
  choice: 0 | 1,
  now: Date,
): Promise<PathGame> {
  const path = await currentPath(studentId, now);
  const { minutes } = path;
  if (step === "stones")
    return { game: STONES, rules: gameOf(STONES).rulesSchema.parse({ stones: stonesForDay(path) }), minutes };
  const { game, rules, preset } = gamesFor(path)[choice];
  return { game, rules, preset, minutes };
}
