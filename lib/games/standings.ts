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
}

export function startStandings(seatCount: number, starter: number): Standings {
  return { activeSeat: starter, turnsPlayed: 0, totals: Array<number>(seatCount).fill(0), lastTurn: null };
}

export function roundOf({ turnsPlayed, totals, activeSeat }: Standings): number {
  return Math.floor(turnsPlayed / totals.length) + (activeSeat === null ? 0 : 1);
}

function activeTotal({ totals, activeSeat }: Standings): number {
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

/** Adds the turn's score and passes the dice to the next seat. */
export function closeTurn(
  standings: Standings,
  turn: { score: number; dice: number[]; row: string },
): Standings {
  const seat = standings.activeSeat ?? 0;
  return {
    activeSeat: (seat + 1) % standings.totals.length,
    turnsPlayed: standings.turnsPlayed + 1,
    totals: standings.totals.with(seat, activeTotal(standings) + turn.score),
    lastTurn: { seat, ...turn },
  };
}

export function progressOf(
  { activeSeat, turnsPlayed, totals }: Standings,
  winner: BoardView["winner"],
): Progress {
  const best = winner === "highest" ? Math.max(...totals) : Math.min(...totals);
  const winners = activeSeat === null ? totals.flatMap((total, seat) => (total === best ? seat : [])) : [];
  return { activeSeat, turnsPlayed, totals, winners };
}

export const RUNNING_TOTAL_FIELD = {
  name: "runningTotal",
  label: "Children keep their own total",
  help: "After each turn they add its score to their total.",
  type: "toggle",
} as const;
