import type { Progress } from "@/lib/engine/game";
import type { BoardView } from "@/lib/engine/wire";
import type { Question } from "@/lib/tutor/prompts";

/** What every game keeps of its turns. */
export interface Standings {
  /** Null once the game is over. */
  activeSeat: number | null;
  turnsPlayed: number;
  /** Confirmed totals only: a turn's score is not in them while the child is still to add it. */
  totals: number[];
  lastTurn: BoardView["lastTurn"];
  /** What a child who plays alone is compared with. */
  scoreToBeat?: number;
}

export function startStandings(seatCount: number, starter: number, scoreToBeat?: number): Standings {
  const totals = Array<number>(seatCount).fill(0);
  const alone = scoreToBeat === undefined ? {} : { scoreToBeat };
  return { activeSeat: starter, turnsPlayed: 0, totals, lastTurn: null, ...alone };
}

export function roundOf({ turnsPlayed, totals, activeSeat }: Standings): number {
  return Math.floor(turnsPlayed / totals.length) + (activeSeat === null ? 0 : 1);
}

export function activeTotal({ totals, activeSeat }: Standings): number {
  return totals[activeSeat ?? 0] ?? 0;
}

export function asksTotal(standings: Standings, runningTotal: boolean, turnScore: number): boolean {
  return runningTotal && turnScore > 0 && activeTotal(standings) > 0;
}

export function totalQuestion(
  standings: Standings,
  dice: number[],
  highestFace: number,
  turnScore: number,
): Question<"addToTotal"> {
  return { kind: "addToTotal", dice, highestFace, total: activeTotal(standings), turnScore };
}

export function withScoreAdded<State extends Standings>(state: State, turnScore: number): State {
  return { ...state, totals: state.totals.with(state.activeSeat ?? 0, activeTotal(state) + turnScore) };
}

/** Passes the dice to the next seat. The turn's score is already in the totals. */
export function closeTurn(
  standings: Standings,
  turn: { score: number; dice: number[]; row: string },
): Standings {
  const seat = standings.activeSeat ?? 0;
  return {
    activeSeat: (seat + 1) % standings.totals.length,
    turnsPlayed: standings.turnsPlayed + 1,
    totals: standings.totals,
    lastTurn: { seat, ...turn },
  };
}

export function bestOf(totals: number[], winner: BoardView["winner"]): number {
  return winner === "highest" ? Math.max(...totals) : Math.min(...totals);
}

export function progressOf(
  { activeSeat, turnsPlayed, totals }: Standings,
  winner: BoardView["winner"],
): Progress {
  const best = bestOf(totals, winner);
  const winners = activeSeat === null ? totals.flatMap((total, seat) => (total === best ? seat : [])) : [];
  return { activeSeat, turnsPlayed, totals, winners };
}

export const RUNNING_TOTAL_FIELD = {
  name: "runningTotal",
  label: "Children keep their own total",
  help: "After each turn they add its score to their total.",
  type: "toggle",
} as const;
