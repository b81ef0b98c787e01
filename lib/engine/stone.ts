// What passes between Stepping Stones and the planner that chooses its facts.
import type { Move } from "./wire";

/** One stone. The server puts it in the roll's command, so a better planner replays old games unchanged. */
export interface Stone {
  fact: number;
  /** Asks a sum or a product with its larger number first. */
  reversed: boolean;
  /** Shows pips beside the numerals. */
  pips: boolean;
  /** Asked to find the child's stage, so it is not counted in accuracy. */
  placement: boolean;
  /** Meant to be the last: the game ends if it is right on the first try. */
  closing: boolean;
}

/** A move as a game gets it. Only the server adds `stone`: the browser's commands have no such field. */
export type GameMove = Move & { stone?: Stone };

export interface TakenStone extends Stone {
  firstTry: boolean;
}

export const FEWEST_STONES = 8;
/** The game ends here whatever happens. */
export const MOST_STONES = 40;
/** The game also ends after this many closing stones, even if all were missed. */
export const MOST_CLOSING_STONES = 6;

/** A game of stones so far. */
export interface Walk {
  /** How many stones were planned. A missed closing stone adds one, and an early one ends the walk sooner. */
  planned: number;
  /** The stages that the teacher chose. The path takes no notice of them. */
  stages: number[];
  /** Oldest first. */
  taken: TakenStone[];
}
