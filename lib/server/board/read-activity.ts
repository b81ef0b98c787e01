import type { Day } from "@/lib/calendar/days";
import type { TableState } from "@/lib/engine/state";
import type { Question } from "@/lib/tutor/prompts";
import type { Answer } from "@/lib/tutor/question";
import { prepared } from "../platform/database/prepared";
import { SUM_ASKED, SUM_RIGHT } from "../play/total-sums";
import { membersSql } from "../students/membership";
import type { Named } from "../students/names";
import { RECENT_PROMPTS } from "./status";

export interface PromptRow {
  at: number;
  hintFirst: boolean;
  placement: boolean;
  /** The question, if a rule gave its answer and no arithmetic was needed. */
  byRule: Question | null;
  /** Both null for a prompt that was right at once. */
  question: Question | null;
  attempts: { correct: boolean; milliseconds: number; answer: Answer }[] | null;
}

export interface OpenTable {
  id: string;
  seat: number;
  movedAt: number;
  /** Someone has moved on the device that the seats share. */
  onSharedDevice: boolean;
  game: string;
  /** Only of a table with other children at which nothing has happened for a while. */
  stalledState: TableState | null;
  /** By seat. */
  studentIds: (string | null)[];
}

export interface ActivityRow extends Named {
  signedInAt: number | null;
  right: number;
  asked: number;
  /** The open assignments of which the child has done all that is asked today. */
  completedIds: string[];
  table: OpenTable | null;
  lastPromptAt: number | null;
  /** That prompt was answered on a device that a partner had signed in on. */
  lastPromptAsGuest: boolean;
  prompts: PromptRow[];
  /** The latest checkup that the child worked on today. */
  checkup: { at: number; finished: boolean } | null;
}

const milliseconds = (column: string): string => `(extract(epoch FROM ${column}) * 1000)::float8`;

// Each part reads only one child's latest rows through an index, so the board does not slow down as the year goes
// on.
const ACTIVITY_SQL = `
  SELECT student.id, "givenName", "familyName", nickname, "nameNumber", today.right, today.asked,
    array(
      SELECT a.id::text FROM "Assignment" a WHERE a.id = ANY($6::uuid[]) AND CASE
        WHEN a.minutes IS NOT NULL THEN EXISTS (
          SELECT FROM "PathDay" WHERE "studentId" = student.id AND day = $2 AND "stonesDone" AND "gameDone")
        WHEN a.games IS NULL THEN a."questionsPerDay" <= (
          SELECT ${SUM_ASKED.sql} FROM "DailyTotal" WHERE "studentId" = student.id AND day = $2 AND "assignmentId" = a.id)
        ELSE a.games <= (
          SELECT count(*) FROM "Seat" WHERE "assignmentId" = a.id AND "studentId" = student.id AND "completedAt" IS NOT NULL)
        END
    ) AS "completedIds",
    (SELECT ${milliseconds('max("createdAt")')} FROM "Session" WHERE "studentId" = student.id AND "expiresAt" > now()) AS "signedInAt",
    (
      SELECT json_build_object('at', ${milliseconds('coalesce("answeredAt", "startedAt")')}, 'finished', "finishedAt" IS NOT NULL)
      FROM "CheckupResult" WHERE "studentId" = student.id AND day = $2 AND NOT paper ORDER BY "startedAt" DESC LIMIT 1
    ) AS checkup,
    ${milliseconds("latest.at")} AS "lastPromptAt",
    coalesce((
      SELECT seating = 'sharedDevice' AND "hostSeat" <> latest.seat FROM "Table" WHERE id = latest."tableId"
    ), false) AS "lastPromptAsGuest",
    (
      SELECT json_build_object(
        'id', played.id, 'seat', seat.position, 'game', played.game, 'movedAt', ${milliseconds('played."updatedAt"')},
        'onSharedDevice', played.seating = 'sharedDevice' AND played.revision > 0,
        'studentIds', (SELECT json_agg("studentId" ORDER BY position) FROM "Seat" WHERE "tableId" = played.id),
        'stalledState', CASE WHEN played.seating IN ('ownDevices', 'sharedDevice') AND played."updatedAt" < $5 THEN played.state END)
      FROM "Seat" seat JOIN "Table" played ON played.id = seat."tableId"
      WHERE seat."studentId" = student.id AND seat.open AND played."updatedAt" >= $3
      ORDER BY played."updatedAt" DESC LIMIT 1
    ) AS "table",
    (
      SELECT coalesce(json_agg(json_build_object(
        'at', ${milliseconds("at")}, 'hintFirst', prompt.milliseconds IS NULL, 'placement', placement,
        'byRule', CASE WHEN part = 'rules' THEN question END,
        'question', CASE WHEN NOT "firstTry" THEN question END,
        'attempts', CASE WHEN NOT "firstTry" THEN (
          SELECT coalesce(json_agg(json_build_object('correct', correct, 'milliseconds', attempt.milliseconds, 'answer', answer) ORDER BY try), '[]')
          FROM "Attempt" attempt
          WHERE (attempt."tableId", attempt.seat, attempt.number) = (prompt."tableId", prompt.seat, prompt.number)
        ) END) ORDER BY at DESC, number DESC), '[]')
      FROM (
        SELECT * FROM "Prompt" WHERE "studentId" = student.id AND at >= $4 ORDER BY at DESC LIMIT ${RECENT_PROMPTS}
      ) prompt
    ) AS prompts
  FROM ${membersSql("$1")}
  LEFT JOIN LATERAL (
    SELECT at, "tableId", seat FROM "Prompt" WHERE "studentId" = student.id ORDER BY at DESC LIMIT 1
  ) latest ON true
  CROSS JOIN LATERAL (
    SELECT coalesce(${SUM_RIGHT.sql}, 0)::int AS right,
      coalesce(${SUM_ASKED.sql}, 0)::int AS asked
    FROM "DailyTotal" WHERE "studentId" = student.id AND day = $2
  ) today`;

interface Since {
  today: Day;
  startOfToday: Date;
  recent: Date;
  idle: Date;
}

/** The caller has checked access. */
export async function readActivity(classId: string, openIds: string[], since: Since): Promise<ActivityRow[]> {
  const values = [classId, since.today, since.startOfToday, since.recent, since.idle, openIds];
  return prepared<ActivityRow>("board", ACTIVITY_SQL, values);
}
