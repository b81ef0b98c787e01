import type { Setup } from "@/lib/engine/state";
import type { DiceKind } from "@/lib/engine/wire";
import { gameUnder, presetWithKey } from "@/lib/games";
import { asStudent, type Actor } from "@/lib/server/accounts/actor";
import { db } from "../platform/db";
import type { Level } from "@/lib/tutor/level";
import { SKILLS, type Skill } from "@/lib/tutor/skills";
import { skillLevelsOf } from "./skill-levels";

export interface PersonalBest {
  rulesKey: string;
  game: string;
  /** Null for rules that go by no preset's name. */
  preset: string | null;
  dice: DiceKind;
  target: number | null;
  lowestWins: boolean;
  score: number;
  games: number;
}

export interface ChildProgress {
  /** Only the skills that the child has met. */
  skills: { skill: Skill; level: Level }[];
  /** Last played first. */
  bests: PersonalBest[];
}

interface Row {
  rulesKey: string;
  /** The preset that the path named these rules after. */
  namedAfter: string | null;
  dice: DiceKind;
  setup: Setup;
  highest: number;
  lowest: number;
  games: number;
}

/** One for each set of rules and kind of dice, from games played alone, like the score to beat. */
async function personalBests(studentId: string): Promise<PersonalBest[]> {
  const rows = await db().$queryRaw<Row[]>`
    SELECT played."rulesKey", played.dice::text AS dice, (array_agg(played.setup))[1] AS setup,
      max(played.preset) AS "namedAfter",
      max(seat.score) AS highest, min(seat.score) AS lowest, count(*)::int AS games
    FROM "Seat" seat JOIN "Table" played ON played.id = seat."tableId"
    WHERE seat."studentId" = ${studentId}::uuid AND seat.score IS NOT NULL AND played.seating = 'solo'
    GROUP BY played."rulesKey", played.dice
    ORDER BY max(played."updatedAt") DESC`;
  return rows.flatMap(({ rulesKey, namedAfter, dice, setup, highest, lowest, games }) => {
    const game = gameUnder(setup);
    if (!game) return [];
    const { ending, winner, target } = game.view(game.start(setup.rules, 1, 0));
    // A race to a goal always ends near the goal, so its score says nothing.
    if ("goal" in ending) return [];
    const lowestWins = winner === "lowest";
    const preset = presetWithKey(rulesKey)?.id ?? namedAfter;
    return {
      rulesKey,
      game: game.id,
      preset,
      dice,
      target,
      lowestWins,
      score: lowestWins ? lowest : highest,
      games,
    };
  });
}

/** A child's own page: nothing in it is about anyone else. */
export async function viewProgress(actor: Actor): Promise<ChildProgress> {
  const { id } = asStudent(actor);
  const [levels, bests] = await Promise.all([skillLevelsOf(id), personalBests(id)]);
  const met = SKILLS.filter((skill) => levels[skill].asked > 0);
  return { skills: met.map((skill) => ({ skill, level: levels[skill].level })), bests };
}
