import type { Command } from "@/lib/engine/command";
import { replaySteps } from "@/lib/engine/replay";
import { startState, type Setup, type TableState } from "@/lib/engine/state";
import { viewFor } from "@/lib/engine/view";
import type { BoardView, Outcome } from "@/lib/engine/wire";
import type { Hint } from "@/lib/tutor/hints/types";
import type { Question } from "@/lib/tutor/question";
import { db } from "../db";
import { gameAt } from "./game-at";

export interface ReplayStep {
  at: Date;
  command: Command;
  /** The board that the sender saw, and the board afterwards. */
  before: BoardView;
  board: BoardView;
  /** What an answer or a hint was about. */
  question: Question | null;
  playAlong: boolean;
  outcome: Outcome;
  /** The hint that this step brought up. */
  hint: Hint | null;
  state: TableState;
}

/** Every step of a table, through the reducer that played it. The caller checks access. */
export async function replayTable(table: { id: string; setup: unknown }): Promise<ReplayStep[]> {
  const setup = table.setup as Setup;
  const game = gameAt(setup);
  const rows = await db().command.findMany({ where: { tableId: table.id }, orderBy: { revision: "asc" } });
  const log = rows.map(({ body, rolled, at }) => ({ command: body as unknown as Command, rolled, at }));
  const steps = replaySteps(game, setup, log);

  return log.flatMap(({ command, at }, index) => {
    const stepped = steps[index];
    if (!stepped) return [];
    const { state, outcome, recorded } = stepped;
    const before = (steps[index - 1]?.state ?? startState(game, setup)).board;
    const helped = recorded !== null && outcome.type !== "right";
    return {
      at,
      command,
      before: game.view(before),
      board: game.view(state.board),
      question: command.type === "answer" || command.type === "hint" ? game.question(before) : null,
      playAlong: recorded?.playAlong ?? false,
      outcome,
      hint: helped ? (viewFor(game, state, [command.seat]).prompt?.hint ?? null) : null,
      state,
    };
  });
}
