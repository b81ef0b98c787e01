import { randomUUID } from "node:crypto";
import type { Random } from "@/lib/engine/seeded";
import type { Asked, Entry, Move, TableView, WireCommand } from "@/lib/engine/wire";
import { findGroups } from "@/lib/games/sevens/groups";
import { score, type Category } from "@/lib/games/yacht/scoring";
import { sum } from "@/lib/tutor/question";

const WRONG_SHARE = 0.2;

function rightNumber(asked: Exclude<Asked, { kind: "findGroup" }>, dice: number[]): number {
  switch (asked.kind) {
    case "addLeft":
      return sum(asked.addends);
    case "missingPartner":
      return asked.target - asked.have;
    case "addToTotal":
      return asked.total + asked.turnScore;
    case "scoreCategory":
      return score(asked.category as Category, dice);
  }
}

export function entryFor(asked: Asked, dice: number[], right: boolean): Entry {
  if (asked.kind !== "findGroup")
    return { type: "number", typed: String(rightNumber(asked, dice) + (right ? 0 : 1)) };
  const [group] = findGroups(dice, asked);
  return right === (group === undefined) ? { type: "noneLeft" } : { type: "group", positions: group ?? [0] };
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
    const entry = entryFor(prompt.asked, board.dice, random() >= WRONG_SHARE);
    return { id, type: "answer", seat: prompt.seat, prompt: prompt.number, step: prompt.steps, entry };
  }
  if (view.bots.includes(seat)) return { id, type: "botMove", seat: view.seat, version };
  return view.plays.includes(seat) ? { id, seat, version, ...moveFor(view, random) } : null;
}
