import type { Command } from "@/lib/engine/command";
import { stepsShowing } from "@/lib/engine/history";
import { startState, type TableState } from "@/lib/engine/state";
import { viewFor } from "@/lib/engine/view";
import type { BoardView, Outcome } from "@/lib/engine/wire";
import type { Hint } from "@/lib/tutor/hints/types";
import type { Question } from "@/lib/tutor/prompts";
import { setupOf } from "../platform/json-columns";
import { gameAt } from "./game-at";
import { readHistory } from "./read-history";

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
  const setup = setupOf(table);
  const game = gameAt(setup);
  const steps = await readHistory(table.id, setup);

  return steps.map(({ command, at, state, outcome, recorded }, index) => {
    const late = command.type === "lateAnswer";
    const seen = late ? stepsShowing(game, steps.slice(0, index), command.prompt).at(-1) : steps[index - 1];
    const before = (seen?.state ?? startState(game, setup)).board;
    const helped = recorded !== null && outcome.type !== "right" && !late;
    return {
      at,
      command,
      before: game.view(before),
      board: game.view(state.board),
      question: command.type === "answer" || command.type === "hint" || late ? game.question(before) : null,
      playAlong: recorded?.playAlong ?? false,
      outcome,
      hint: helped ? (viewFor(game, state, [command.seat]).prompt?.hint ?? null) : null,
      state,
    };
  });
}
