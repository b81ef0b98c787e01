import { asksNumber, promptOf, type Question } from "@/lib/tutor/prompts";
import type { Game } from "./game";
import { withSeat, type OpenPrompt, type TableState } from "./state";
import type { TableEvent } from "./wire";

export interface CurrentPrompt extends OpenPrompt {
  key: string;
  question: Question;
}

function keyOf(question: Question): string {
  return promptOf(question).row?.(question) ?? question.kind;
}

export function currentPrompt(game: Game, state: TableState): CurrentPrompt | null {
  const question = state.endedEarly ? null : game.question(state.board);
  const open = question && state.prompts[keyOf(question)];
  return question && open ? { ...open, key: keyOf(question), question } : null;
}

/** Waiting children may answer any number question too, but only the active child chooses a group of dice. */
export function mayPlayAlong(state: TableState, seat: number, question: Question): boolean {
  return state.setup.playAlong && asksNumber(question) && state.seats[seat]?.bot === false;
}

export function withEvent(state: TableState, event: TableEvent): TableState {
  return { ...state, version: state.version + 1, lastEvent: event };
}

function pastSkipped(game: Game, state: TableState, seat: number, board: unknown): unknown {
  const question = state.seats[seat]?.bot ? game.question(board) : null;
  return question && game.botSkips?.(question) ? game.confirm(board, game.botAnswer(board, question)) : board;
}

/** Stores the game's new state, and opens a prompt if the game now asks a question. */
export function advance(game: Game, before: TableState, moved: unknown, event: TableEvent): TableState {
  const board = pastSkipped(game, before, event.seat, moved);
  let state = { ...withEvent(before, event), board };
  if (game.progress(board).turnsPlayed > game.progress(before.board).turnsPlayed) {
    state = withSeat(state, event.seat, ({ bot }) => ({ lastTurnByBot: bot }));
  }
  const question = game.question(board);
  if (!question || state.prompts[keyOf(question)]) return state;
  const number = state.promptCount + 1;
  return {
    ...state,
    promptCount: number,
    prompts: { ...state.prompts, [keyOf(question)]: { number, work: {} } },
  };
}
