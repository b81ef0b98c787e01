import { LRUCache } from "lru-cache";
import type { Game, Rules } from "@/lib/engine/game";
import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import type { DiceKind } from "@/lib/engine/wire";
import { rulesKeyOf } from "@/lib/games";
import { db } from "../db";

const SAMPLE_GAMES = 12;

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
  if ("goal" in ending) return null;
  const rulesKey = rulesKeyOf(game.id, rules);
  const where = { studentId, table: { rulesKey, dice, seating: "solo" } } as const;
  const own = studentId
    ? await db().seat.aggregate({ where, _max: { score: true }, _min: { score: true } })
    : null;
  const best = winner === "highest" ? own?._max.score : own?._min.score;
  return best ?? firstTarget(game, rules, rulesKey, winner === "highest");
}
