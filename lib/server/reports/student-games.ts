import type { DiceKind, Seating } from "@/lib/engine/wire";
import { gameOf, presetOf, presetWithKey } from "@/lib/games";
import type { Count } from "@/lib/reports/accuracy";
import { db } from "../platform/db";
import { Prisma, type Table, type TableStatus } from "../generated/client";
import { allOf, assignmentIs, fromPrompts, withinDays } from "./conditions";
import type { Scope } from "./scope";

const GAMES_SHOWN = 10;

export interface PlayedGame extends Count {
  tableId: string;
  /** The preset's name, or the game's. */
  name: string;
  /** The assignment's title. Null for free play, and once the assignment is deleted. */
  assignment: string | null;
  assigned: boolean;
  seating: Seating;
  dice: DiceKind;
  status: TableStatus;
  /** Null until it is finished, and in a game without a score. */
  score: number | null;
  /** How many of its prompts were for placement, and so are not in the count. */
  placement: number;
  /** When it began, in milliseconds since 1970. */
  at: number;
}

type Named = Pick<Table, "game" | "rulesKey" | "preset">;

export function nameOfRules({ game, rulesKey, preset }: Named): string {
  return (presetOf(preset ?? "") ?? presetWithKey(rulesKey) ?? gameOf(game)).name;
}

/** The latest games of the scope's one student, newest first. Dates go by when the child answered, as in every figure. */
export async function latestGames(scope: Scope): Promise<PlayedGame[]> {
  const { sql } = Prisma;
  const { game, dice, assignment, from, to } = scope.filter;
  // Deleting an assignment clears it from its tables but not from their prompts, so fall back on a prompt's.
  const assignmentId = sql`coalesce(played."assignmentId", (
    SELECT "assignmentId" FROM "Prompt" WHERE "tableId" = played.id AND seat = seat.position LIMIT 1))`;
  const wanted = allOf([
    game && sql`played.game = ${game}`,
    dice && sql`played.dice = ${dice}::"DiceKind"`,
    assignmentIs(assignmentId, assignment),
    (from || to) &&
      sql`(played.id IN (SELECT prompt."tableId" ${fromPrompts(scope)}) OR (${withinDays(sql`played."createdAt"`, scope)}
        AND NOT EXISTS (SELECT FROM "Prompt" WHERE "tableId" = played.id AND seat = seat.position)))`,
  ]);
  const rows = await db().$queryRaw<(Omit<PlayedGame, "name"> & Named)[]>`
    SELECT latest."tableId"::text, game, "rulesKey", preset, seating::text, dice::text, status::text, score, counts.*,
      (extract(epoch FROM "createdAt") * 1000)::float8 AS at,
      (SELECT title FROM "Assignment" WHERE id = latest."assignmentId") AS assignment,
      latest."assignmentId" IS NOT NULL AS assigned
    FROM (
      SELECT seat."tableId", seat.position, seat.score, played.game, played."rulesKey", played.preset, played.seating,
        played.dice, played.status, played."createdAt", ${assignmentId} AS "assignmentId"
      FROM "Seat" seat JOIN "Table" played ON played.id = seat."tableId"
      WHERE seat."studentId" = ANY(${scope.studentIds}::uuid[]) AND ${wanted}
      ORDER BY played."createdAt" DESC LIMIT ${GAMES_SHOWN}
    ) latest, LATERAL (
      SELECT count(*) FILTER (WHERE counted)::int AS asked, count(*) FILTER (WHERE counted AND "firstTry")::int AS "right",
        count(*) FILTER (WHERE placement)::int AS placement
      FROM "Prompt" WHERE "tableId" = latest."tableId" AND seat = latest.position AND ${withinDays(sql`at`, scope)}
    ) counts
    ORDER BY "createdAt" DESC`;
  return rows.map(({ game, rulesKey, preset, ...row }) => ({
    ...row,
    name: nameOfRules({ game, rulesKey, preset }),
  }));
}
