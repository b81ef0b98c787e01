import type { Answer } from "@/lib/tutor/question";
import type { Game, Rules } from "./game";
import type { DiceSource } from "./seeded";
import type { PlayView, TableEvent, Tally } from "./wire";

export const MAX_SEATS = 6;

/** All that a table's log is replayed from. */
export interface Setup {
  game: string;
  rulesVersion: number;
  rules: Rules;
  /** For each seat, whether a bot holds it at the start. */
  bots: boolean[];
  /** Whether waiting seats get the active seat's sums to answer privately. */
  playAlong: boolean;
  realDice: boolean;
  startRolls: PlayView["startRolls"];
  /** Only for one player, and not in a game with a point goal. */
  scoreToBeat?: number;
}

/** One child's work on one prompt. */
export interface Work {
  tries: number;
  /** Attempts and hints. */
  steps: number;
  hintStep: 0 | 1 | 2 | 3;
  lastWrong: Answer | null;
  solved: boolean;
}

export const NO_WORK: Work = { tries: 0, steps: 0, hintStep: 0, lastWrong: null, solved: false };

export interface OpenPrompt {
  number: number;
  /** By seat. */
  work: Record<number, Work>;
}

export interface SeatState {
  bot: boolean;
  /** Whether a bot ended this seat's latest turn. Once the game is over, it tells whether the child finished it themselves. */
  lastTurnByBot: boolean;
  /** The last turn (as `turnsPlayed`) in which this child saw a worked answer. Its later prompts are not counted in accuracy. */
  spoiledTurn: number | null;
  ownSteps: number;
  tally: Tally;
}

export interface TableState {
  setup: Setup;
  /** The game's own state. */
  board: unknown;
  version: number;
  endedEarly: boolean;
  seats: SeatState[];
  promptCount: number;
  /** Prompts opened since the last right answer, by row or else by kind. There can be several, since a child may switch rows. */
  prompts: Record<string, OpenPrompt>;
  lastEvent: TableEvent | null;
}

function highestOf(round: PlayView["startRolls"][number]): number[] {
  const highest = Math.max(...round.map(({ face }) => face));
  return round.filter(({ face }) => face === highest).map(({ seat }) => seat);
}

/** Each player rolls one die, and those tied for highest roll again. */
export function rollForStart(seatCount: number, dice: DiceSource): PlayView["startRolls"] {
  const rounds: PlayView["startRolls"] = [];
  let rolling = Array.from({ length: seatCount }, (_, seat) => seat);
  while (rolling.length > 1) {
    const faces = dice(rolling.length, 6);
    const round = rolling.map((seat, index) => ({ seat, face: faces[index] ?? 0 }));
    rounds.push(round);
    rolling = highestOf(round);
  }
  return rounds;
}

export function startState(game: Game, setup: Setup): TableState {
  const [starter = 0] = highestOf(setup.startRolls.at(-1) ?? []);
  return {
    setup,
    board: game.start(setup.rules, setup.bots.length, starter, setup.scoreToBeat),
    version: 0,
    endedEarly: false,
    seats: setup.bots.map((bot) => ({
      bot,
      lastTurnByBot: bot,
      spoiledTurn: null,
      ownSteps: 0,
      tally: { answered: 0, firstTry: 0, groupsFound: 0 },
    })),
    promptCount: 0,
    prompts: {},
    lastEvent: null,
  };
}

export function statusOf(game: Game, state: TableState): PlayView["status"] {
  if (state.endedEarly) return "ended";
  return game.progress(state.board).activeSeat === null ? "finished" : "playing";
}

export function withSeat(
  state: TableState,
  seat: number,
  change: (before: SeatState) => Partial<SeatState>,
): TableState {
  return {
    ...state,
    seats: state.seats.map((before, at) => (at === seat ? { ...before, ...change(before) } : before)),
  };
}
