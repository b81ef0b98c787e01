import { LRUCache } from "lru-cache";
import type { Game, Rules } from "@/lib/engine/game";
import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import type { DiceKind } from "@/lib/engine/wire";
import { rulesKeyOf } from "@/lib/games";
import { batchedRead } from "../platform/database/batched-read";

const SAMPLE_GAMES = 12;

const findOwnScores = batchedRead<
  { studentId: string | null; rulesKey: string; dice: DiceKind },
  Record<"highest" | "lowest", number | null>
>(
  "own_scores",
  { studentId: "uuid", rulesKey: "text", dice: "text" },
  `SELECT json_build_object('highest', max(score), 'lowest', min(score)) FROM "Seat" seat
  WHERE seat."studentId" = wanted."studentId"
    AND (SELECT t."rulesKey" = wanted."rulesKey" AND t.dice::text = wanted.dice AND t.seating = 'solo'
      FROM "Table" t WHERE t.id = seat."tableId")`,
);

const firstTargets = new LRUCache<string, number>({ max: 500 });

function botScore(game: Game, rules: Rules, seed: number): number {
  const dice = diceFrom(seededRandom(seed));
  let board = game.start(rules, 1, 0);
  while (game.progress(board).activeSeat !== null) {
    const question = game.question(board);
    board = question
      ? game.confirm(board, game.botAnswer(board, question))
      : game.move(board, game.botMove(board), dice);
  }
  return game.progress(board).totals[0] ?? 0;
}

/** A score that the bot beats in about three games of four, so a child's first target is within reach. */
function firstTarget(game: Game, rules: Rules, rulesKey: string, highestWins: boolean): number {
  const known = firstTargets.get(rulesKey);
  if (known !== undefined) return known;
  const scores = Array.from({ length: SAMPLE_GAMES }, (_, seed) => botScore(game, rules, seed));
  const target = scores.sort((a, b) => (highestWins ? a - b : b - a))[SAMPLE_GAMES / 4 - 1] ?? 0;
  firstTargets.set(rulesKey, target);
  return target;
}

/** The child's best alone under the same rules and kind of dice. A game with a point goal has its own target. */
export async function scoreToBeat(
  studentId: string | null,
  game: Game,
  rules: Rules,
  dice: DiceKind,
): Promise<number | null> {
  const { ending, winner } = game.view(game.start(rules, 1, 0));
  if (game.unscored || "goal" in ending) return null;
  const rulesKey = rulesKeyOf(game.id, rules);
  const own = await findOwnScores({ studentId, rulesKey, dice });
  return own?.[winner] ?? firstTarget(game, rules, rulesKey, winner === "highest");
}
