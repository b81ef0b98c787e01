import type { DiceSource } from "@/lib/engine/seeded";
import type { Move } from "@/lib/engine/wire";
import { facesAt, facesBeside, sum, type Answer } from "@/lib/tutor/question";
import { gapQuestion } from "../gap";
import { asksTotal, closeTurn, roundOf, startStandings, withScoreAdded, type Standings } from "../standings";
import { MAX_GOAL_ROUNDS, MAX_ROLLS, type SevensRules } from "./rules";

export interface Turn {
  phase: "roll" | "find" | "add" | "partner" | "choose" | "total" | "gap";
  /** The dice still in play. */
  dice: number[];
  takenOut: number[][];
  rollsUsed: number;
  /** Steps of the current sum that are confirmed. */
  stepsDone: number;
  /** True once the turn's first sum is confirmed, which is the only time for the missing partner. */
  summedOnce: boolean;
}

export interface SevensState extends Standings {
  rules: SevensRules;
  starter: number;
  /** How often this round's starter rolled; null during the starter's own turn. */
  starterRolls: number | null;
  /** By seat, then by round. */
  scores: number[][];
  turn: Turn;
}

const NEW_TURN: Turn = {
  phase: "roll",
  dice: [],
  takenOut: [],
  rollsUsed: 0,
  stepsDone: 0,
  summedOnce: false,
};

export function start(
  rules: SevensRules,
  seatCount: number,
  starter: number,
  scoreToBeat?: number,
): SevensState {
  const scores = Array.from({ length: seatCount }, () => []);
  return {
    ...startStandings(seatCount, starter, scoreToBeat),
    rules,
    starter,
    starterRolls: null,
    scores,
    turn: NEW_TURN,
  };
}

export function rollsAllowed({ rules, starterRolls }: SevensState): number {
  return rules.rollLimit === "starter" ? (starterRolls ?? MAX_ROLLS) : MAX_ROLLS;
}

export function addsInSteps({ rules, turn }: SevensState): boolean {
  return rules.steps && turn.dice.length >= 3;
}

/** Positions of the dice that have a missing partner. */
export function belowTarget({ rules, turn }: SevensState): number[] {
  return turn.dice.flatMap((face, position) => (face < rules.target ? position : []));
}

function withTurn(state: SevensState, change: Partial<Turn>): SevensState {
  return { ...state, turn: { ...state.turn, ...change } };
}

function isLastRound({ rules, totals }: SevensState, round: number): boolean {
  if (rules.ending === "rounds") return round >= rules.rounds;
  return round >= MAX_GOAL_ROUNDS || totals.some((total) => total >= rules.goal);
}

function passDice(state: SevensState): SevensState {
  const { dice, rollsUsed } = state.turn;
  const round = roundOf(state);
  const next = {
    ...state,
    ...closeTurn(state, { score: sum(dice), dice, row: String(round) }),
    turn: NEW_TURN,
  };
  if (next.activeSeat !== state.starter) return { ...next, starterRolls: state.starterRolls ?? rollsUsed };
  const starter = (state.starter + 1) % state.totals.length;
  return { ...next, starter, starterRolls: null, activeSeat: isLastRound(next, round) ? null : starter };
}

function addScore(before: SevensState): SevensState {
  const { dice } = before.turn;
  const state = withScoreAdded(before, sum(dice));
  return gapQuestion(state, dice, state.rules.highestFace)
    ? withTurn(state, { phase: "gap" })
    : passDice(state);
}

function scoreTurn(state: SevensState): SevensState {
  const score = sum(state.turn.dice);
  const scores = state.scores.map((own, seat) => (seat === state.activeSeat ? [...own, score] : own));
  const scored = { ...state, scores };
  return asksTotal(state, state.rules.runningTotal, score)
    ? withTurn(scored, { phase: "total" })
    : addScore(scored);
}

function offerChoice(state: SevensState): SevensState {
  return state.turn.rollsUsed < rollsAllowed(state) ? withTurn(state, { phase: "choose" }) : scoreTurn(state);
}

function withDiceInPlay(before: SevensState, dice: number[]): SevensState {
  const state = withTurn(before, { dice, stepsDone: 0 });
  if (dice.length === 0) return scoreTurn(state);
  const { groupSize, target, highestFace } = state.rules;
  const oneDieCanBeGroup = groupSize === "any" && target <= highestFace;
  return withTurn(state, { phase: dice.length > 1 || oneDieCanBeGroup ? "find" : "add" });
}

function afterSum(before: SevensState): SevensState {
  const { dice, stepsDone, summedOnce } = before.turn;
  if (addsInSteps(before) && stepsDone + 2 < dice.length)
    return withTurn(before, { stepsDone: stepsDone + 1 });
  const state = withTurn(before, { summedOnce: true });
  const asksPartner = state.rules.partner && !summedOnce && belowTarget(state).length > 0;
  return asksPartner ? withTurn(state, { phase: "partner" }) : offerChoice(state);
}

/** How many dice a roll would throw now; 0 when none is legal. */
export function diceToRoll({ activeSeat, rules, turn }: SevensState): number {
  if (activeSeat === null) return 0;
  if (turn.phase === "roll") return rules.diceCount;
  return turn.phase === "choose" ? turn.dice.length : 0;
}

export function move(state: SevensState, chosen: Move, dice: DiceSource): SevensState | null {
  if (chosen.type === "stop") return state.turn.phase === "choose" ? scoreTurn(state) : null;
  if (chosen.type === "correct") {
    const { phase, dice: inPlay } = state.turn;
    if (phase === "roll" || phase === "total" || phase === "gap") return null;
    return withDiceInPlay(state, dice(inPlay.length, state.rules.highestFace));
  }
  const count = diceToRoll(state);
  if (chosen.type !== "roll" || count === 0 || chosen.keep?.length) return null;
  return withDiceInPlay(
    withTurn(state, { rollsUsed: state.turn.rollsUsed + 1 }),
    dice(count, state.rules.highestFace),
  );
}

export function confirm(state: SevensState, answer: Answer): SevensState {
  const { phase, dice, takenOut } = state.turn;
  if (phase === "add") return afterSum(state);
  if (phase === "partner") return offerChoice(state);
  if (phase === "total") return addScore(state);
  if (phase === "gap") return passDice(state);
  if (answer.type !== "group") return withTurn(state, { phase: "add" });
  const group = facesAt(dice, answer.positions);
  return withDiceInPlay(
    withTurn(state, { takenOut: [...takenOut, group] }),
    facesBeside(dice, answer.positions),
  );
}
