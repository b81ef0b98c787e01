import { randomUUID } from "node:crypto";
import type { Random } from "@/lib/engine/seeded";
import type { Entry, Move, TableView, WireCommand } from "@/lib/engine/wire";
import { gameOf } from "@/lib/games";
import { promptOf, type Asked } from "@/lib/tutor/prompts";

const WRONG_SHARE = 0.2;

function entryFor(asked: Asked, { game, board: { dice } }: TableView, right: boolean): Entry {
  const scoreOf = (row: string): number => gameOf(game).scoreOf?.(row, dice) ?? 0;
  const answer = promptOf(asked).solve(asked, { dice, scoreOf });
  if (answer.type === "number") return { type: "number", typed: String(answer.value + (right ? 0 : 1)) };
  if (right) return answer;
  return answer.type === "group" ? { type: "noneLeft" } : { type: "group", positions: [0] };
}

function moveFor({ board }: TableView, random: Random): Move {
  const category = board.choices[Math.floor(random() * board.choices.length)];
  const settled: Move | null = board.stop ? { type: "stop" } : category ? { type: "pick", category } : null;
  if (settled && (!board.roll || random() < 0.6)) return settled;
  return { type: "roll", keep: board.roll?.canKeep ? [0, 1] : undefined };
}

/**
 * What a child would do next, from the view alone and with their own arithmetic, one answer in five wrong.
 * Null while it is another child's move, and once the game is over.
 */
export function chooseCommand(view: TableView, random: Random): WireCommand | null {
  const { prompt, board, version } = view;
  const seat = board.activeSeat;
  const id = randomUUID();
  if (view.status !== "playing" || seat === null) return null;
  if (prompt && !prompt.solved) {
    const entry = entryFor(prompt.asked, view, random() >= WRONG_SHARE);
    return { id, type: "answer", seat: prompt.seat, prompt: prompt.number, step: prompt.steps, entry };
  }
  if (view.bots.includes(seat)) return { id, type: "botMove", seat: view.seat, version };
  return view.plays.includes(seat) ? { id, seat, version, ...moveFor(view, random) } : null;
}
