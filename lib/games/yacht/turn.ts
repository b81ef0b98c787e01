import type { DiceSource } from "@/lib/engine/seeded";
import type { Move } from "@/lib/engine/wire";
import type { Question } from "@/lib/tutor/prompts";
import { gapQuestion } from "../gap";
import {
  asksTotal,
  closeTurn,
  startStandings,
  totalQuestion,
  withScoreAdded,
  type Standings,
} from "../standings";
import { categoriesOf, DICE_COUNT, HIGHEST_FACE, MAX_ROLLS, type YachtRules } from "./rules";
import { score, scoringOf, type Category } from "./scoring";

export interface Turn {
  dice: number[];
  kept: number[];
  rollsUsed: number;
  /** Picking ends the rolling, but the pick may change until its score is confirmed. */
  picked: Category | null;
  /** The confirmed score, while the turn still has a question about totals. */
  scored: number | null;
  /** Set once that score is in the total, when only the gap is left to ask. */
  asksGap?: true;
}

export interface YachtState extends Standings {
  rules: YachtRules;
  cards: Partial<Record<Category, number>>[];
  turn: Turn;
}

const NEW_TURN: Turn = { dice: [], kept: [], rollsUsed: 0, picked: null, scored: null };

export function start(
  rules: YachtRules,
  seatCount: number,
  starter: number,
  scoreToBeat?: number,
): YachtState {
  const cards = Array.from({ length: seatCount }, () => ({}));
  return { ...startStandings(seatCount, starter, scoreToBeat), rules, cards, turn: NEW_TURN };
}

export function mayRoll({ activeSeat, turn }: YachtState): boolean {
  return activeSeat !== null && turn.picked === null && turn.rollsUsed < MAX_ROLLS;
}

/** The categories that may be picked now. */
export function choices({ activeSeat, rules, cards, turn }: YachtState): Category[] {
  if (activeSeat === null || turn.rollsUsed === 0 || turn.scored !== null) return [];
  return categoriesOf(rules).filter((category) => cards[activeSeat]?.[category] === undefined);
}

function roll(state: YachtState, keep: number[], dice: DiceSource): YachtState | null {
  const { turn } = state;
  const kept = [...turn.dice.keys()].filter((position) => keep.includes(position));
  if (!mayRoll(state) || kept.length !== keep.length || kept.length === DICE_COUNT) return null;
  const fresh = [...dice(DICE_COUNT - kept.length, HIGHEST_FACE)];
  const faces = Array.from(
    { length: DICE_COUNT },
    (_, position) => (kept.includes(position) ? turn.dice[position] : fresh.shift()) ?? 0,
  );
  return { ...state, turn: { ...turn, dice: faces, kept, rollsUsed: turn.rollsUsed + 1 } };
}

export function move(state: YachtState, chosen: Move, dice: DiceSource): YachtState | null {
  if (chosen.type === "roll") return roll(state, chosen.keep ?? [], dice);
  if (chosen.type === "correct" && choices(state).length > 0)
    return { ...state, turn: { ...state.turn, dice: dice(DICE_COUNT, HIGHEST_FACE) } };
  const picked = chosen.type === "pick" && choices(state).find((category) => category === chosen.category);
  return picked ? { ...state, turn: { ...state.turn, picked } } : null;
}

function scoreQuestion({ rules, turn: { dice } }: YachtState, category: Category): Question {
  const about = { dice, highestFace: HIGHEST_FACE, category };
  const scoring = scoringOf(category, dice, rules);
  const { pattern, added } = scoring;
  return rules.times && pattern.type === "face" && added.length >= 2
    ? { kind: "times", ...about, groups: added.length, size: pattern.face }
    : { kind: "scoreCategory", ...about, ...scoring };
}

export function question(state: YachtState): Question | null {
  const { dice, picked, scored, asksGap } = state.turn;
  if (asksGap) return gapQuestion(state, dice, HIGHEST_FACE);
  if (scored !== null) return totalQuestion(state, dice, HIGHEST_FACE, scored);
  return picked === null ? null : scoreQuestion(state, picked);
}

function passDice(state: YachtState, row: Category, points: number): YachtState {
  const next = {
    ...state,
    ...closeTurn(state, { score: points, dice: state.turn.dice, row }),
    turn: NEW_TURN,
  };
  const over = next.turnsPlayed === categoriesOf(state.rules).length * state.cards.length;
  return over ? { ...next, activeSeat: null } : next;
}

function addScore(before: YachtState, row: Category, points: number): YachtState {
  const state = withScoreAdded(before, points);
  if (!gapQuestion(state, state.turn.dice, HIGHEST_FACE)) return passDice(state, row, points);
  return { ...state, turn: { ...state.turn, scored: points, asksGap: true } };
}

export function confirm(before: YachtState): YachtState {
  const { dice, picked, scored, asksGap } = before.turn;
  if (picked === null) return before;
  if (scored !== null) return asksGap ? passDice(before, picked, scored) : addScore(before, picked, scored);
  const points = score(picked, dice, before.rules);
  const cards = before.cards.map((card, seat) =>
    seat === before.activeSeat ? { ...card, [picked]: points } : card,
  );
  const state = { ...before, cards };
  if (!asksTotal(state, state.rules.runningTotal, points)) return addScore(state, picked, points);
  return { ...state, turn: { ...state.turn, scored: points } };
}
