// What a move adds to `PathDay`, in the same write as the move.
import { STONES } from "@/lib/games";
import { HASTY_MS, type DayRecord } from "@/lib/path/child";
import { DAY_NOT_BEGUN, dayAfter, type DayMove, type DaySoFar } from "@/lib/path/day-steps";

/** Its counts and times are added to the day's, so that moves from two devices cannot overwrite each other. */
export interface DayRow extends Omit<DayRecord, "day">, DaySoFar {
  studentId: string;
}

const NOTHING = { ...DAY_NOT_BEGUN, stage: null, right: 0, hasty: 0, stoneMs: 0 };

export function stepOfGame(game: string): DayMove["step"] {
  return game === STONES ? "stones" : "game";
}

export interface PathMove extends DayMove {
  /** The child's stage, known when a stone is chosen. */
  stage: number | null;
  /** Set for an answer that came before any other try or hint. */
  firstAnswer: { right: boolean; late: boolean } | null;
}

/** The child's day after a move at a table of the path, and the row that stores the difference. */
export function moveInDay(
  studentId: string,
  before: DaySoFar,
  move: PathMove,
  minutes: number,
): { day: DaySoFar; row: DayRow } {
  const day = dayAfter(before, move, minutes);
  const row = {
    ...NOTHING,
    studentId,
    activeMs: day.activeMs - before.activeMs,
    stonesDone: day.stonesDone && !before.stonesDone,
    gameDone: day.gameDone && !before.gameDone,
  };
  if (move.step === "game") return { day, row };
  const { firstAnswer, stage, waitedMs } = move;
  // Haste goes by the server's time, since the device's leaves out thinking done while the question is read aloud.
  const answered = firstAnswer && {
    right: Number(firstAnswer.right),
    hasty: Number(!firstAnswer.right && !firstAnswer.late && waitedMs < HASTY_MS),
  };
  return {
    day,
    row: { ...row, ...answered, stage, stones: day.stones - before.stones, stoneMs: row.activeMs },
  };
}

/** A game that the teacher seated counts as the day's game. */
export function seatedGameRow(studentId: string): DayRow {
  return { ...NOTHING, studentId, gameDone: true };
}

const SUMMED = ["stones", `"right"`, "hasty", `"stoneMs"`, `"activeMs"`];
const FLAGS = [`"stonesDone"`, `"gameDone"`];

/** Adds the rows of `source`, which is a FROM list with a `PathDay` named `r`, to the days that `key` names. */
export function addToDaysSql(key: string, source: string): string {
  const columns = ["stage", ...SUMMED, ...FLAGS];
  return `
    INSERT INTO "PathDay" AS own ("studentId", day, ${columns.join(", ")})
    SELECT ${key}, ${columns.map((column) => `r.${column}`).join(", ")} FROM ${source}
    ON CONFLICT ("studentId", day) DO UPDATE SET stage = coalesce(excluded.stage, own.stage),
      ${SUMMED.map((column) => `${column} = own.${column} + excluded.${column}`).join(", ")},
      ${FLAGS.map((column) => `${column} = own.${column} OR excluded.${column}`).join(", ")}`;
}

/** SQL for the `DaySoFar` of the student `studentId` at the instant `now`, or null if it has not begun. */
export function daySoFarSql(studentId: string, now: string): string {
  return `
    SELECT json_build_object('stones', stones, 'activeMs', "activeMs", 'stonesDone', "stonesDone", 'gameDone', "gameDone")
    FROM "Student" child JOIN "Class" own_class ON own_class.id = child."classId"
    JOIN "PathDay" ON "PathDay"."studentId" = child.id AND day = (${now} AT TIME ZONE own_class."timeZone")::date
    WHERE child.id = ${studentId}`;
}
