import type { Command, StepResult } from "@/lib/engine/command";
import type { Game } from "@/lib/engine/game";
import { currentPrompt } from "@/lib/engine/prompts";
import { startState, type Setup, type TableState } from "@/lib/engine/state";
import { sensibleCommand, step } from "@/lib/engine/step";
import { viewFor } from "@/lib/engine/view";
import type { Entry, Move, PlayView } from "@/lib/engine/wire";
import type { Answer } from "@/lib/tutor/question";

/** Every roll of `count` six-sided dice. */
export function allRolls(count: number): number[][] {
  return count === 0
    ? [[]]
    : allRolls(count - 1).flatMap((roll) => [1, 2, 3, 4, 5, 6].map((face) => [...roll, face]));
}

/** The answer as a page would send it. */
export function entryOf(answer: Answer): Entry {
  return answer.type === "number" ? { type: "number", typed: String(answer.value) } : answer;
}

/** One too many; "none left" when there is a group; or a single die when there is none. */
export function wrongInsteadOf(right: Answer): Answer {
  if (right.type === "number") return { type: "number", value: right.value + 1 };
  return right.type === "group" ? { type: "noneLeft" } : { type: "group", positions: [0] };
}

export function setupOf(game: Game, rules: object, seats = 1, change: Partial<Setup> = {}): Setup {
  const bots = Array<boolean>(seats).fill(false);
  const { id, rulesVersion, rulesSchema } = game;
  return {
    game: id,
    rulesVersion,
    rules: rulesSchema.parse(rules),
    bots,
    playAlong: seats > 1,
    realDice: false,
    startRolls: [],
    ...change,
  };
}

/** A table for tests, played with dice of their choosing. Commands are the active seat's unless one is named. */
export class TestTable {
  state: TableState;

  constructor(
    readonly game: Game,
    rules: object = {},
    seats = 1,
  ) {
    this.state = startState(game, setupOf(game, rules, seats));
  }

  get active(): number {
    return this.game.progress(this.state.board).activeSeat ?? 0;
  }

  view(seat = this.active): PlayView {
    return viewFor(this.game, this.state, [seat]);
  }

  send(command: Command, faces: number[] = []): StepResult {
    const result = step(this.game, this.state, command, () => faces);
    if (result.ok) this.state = result.state;
    return result;
  }

  move(move: Move, faces?: number[], seat = this.active): StepResult {
    return this.send({ ...move, seat, version: this.state.version }, faces);
  }

  roll(faces: number[], keep?: number[]): StepResult {
    return this.move({ type: "roll", keep }, faces);
  }

  /** A number, positions, "noneLeft", or "hint" to ask for one. */
  answer(given: number | number[] | "noneLeft" | "hint", seat = this.active): StepResult {
    const prompt = currentPrompt(this.game, this.state);
    const about = { seat, prompt: prompt?.number ?? 0, step: prompt?.work[seat]?.steps ?? 0 };
    if (given === "hint") return this.send({ type: "hint", ...about });
    let answer: Answer = { type: "noneLeft" };
    if (typeof given === "number") answer = { type: "number", value: given };
    else if (given !== "noneLeft") answer = { type: "group", positions: given };
    return this.send({ type: "answer", ...about, answer });
  }

  /** Answers rightly until there is a choice to make or the turn is over. */
  answerAll(): void {
    const next = sensibleCommand(this.game, this.state);
    if (next?.type === "answer" && this.send(next).ok) this.answerAll();
  }
}
