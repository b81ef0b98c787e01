import type { Command, Stepped } from "./command";
import type { Game } from "./game";
import { startState, type Setup, type TableState } from "./state";
import { step } from "./step";

export interface LogEntry {
  command: Command;
  rolled: number[];
}

/** Every step of a log. Throws if the rules refuse one, since then the log or the rules have been damaged. */
export function replaySteps(game: Game, setup: Setup, log: LogEntry[]): Stepped[] {
  let state = startState(game, setup);
  return log.map(({ command, rolled }, index) => {
    const result = step(game, state, command, () => rolled);
    if (!result.ok) throw new Error(`Command ${index + 1} of the log is refused as ${result.reason}`);
    state = result.state;
    return result;
  });
}

export function replay(game: Game, setup: Setup, log: LogEntry[]): TableState {
  return replaySteps(game, setup, log).at(-1)?.state ?? startState(game, setup);
}
