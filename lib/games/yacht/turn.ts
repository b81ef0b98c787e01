import type { DiceSource } from "@/lib/engine/seeded";
import type { Move } from "@/lib/engine/wire";
import type { Question } from "@/lib/tutor/prompts";
import { asksTotal, closeTurn, startStandings, totalQuestion, type Standings } from "../standings";
import { categoriesOf, DICE_COUNT, HIGHEST_FACE, MAX_ROLLS, type YachtRules } from "./rules";
import { score, scoringOf, type Category } from "./scoring";

export interface Turn {
  dice: number[];
  kept: number[];
  rollsUsed: number;
  /** Picking ends the rolling, but the pick may change until its score is confirmed. */
  picked: Category | null;
  /** The confirmed score, while the child still has to add it to their total. */
  scored: number | null;
}

export interface YachtState extends Standings {
  rules: YachtRules;
  cards: Partial<Record<Category, number>>[];
  turn: Turn;
}

const NEW_TURN: Turn = { dice: [], kept: [], rollsUsed: 0, picked: null, scored: null };

export function start(rules: YachtRules, seatCount: number, starter: number): YachtState {
  const cards = Array.from({ length: seatCount }, () => ({}));
  return { ...startStandings(seatCount, starter), rules, cards, turn: NEW_TURN };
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

export function question(state: YachtState): Question | null {
  const { dice, picked, scored } = state.turn;
  if (scored !== null) return totalQuestion(state, dice, HIGHEST_FACE, scored);
  if (picked === null) return null;
  return {
    kind: "scoreCategory",
    dice,
    highestFace: HIGHEST_FACE,
    category: picked,
    ...scoringOf(picked, dice, state.rules),
  };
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

export function confirm(before: YachtState): YachtState {
  const { dice, picked, scored } = before.turn;
  if (picked === null) return before;
  if (scored !== null) return passDice(before, picked, scored);
  const points = score(picked, dice, before.rules);
  const cards = before.cards.map((card, seat) =>
    seat === before.activeSeat ? { ...card, [picked]: points } : card,
  );
  const state = { ...before, cards };
  if (!asksTotal(state, state.rules.runningTotal, points)) return passDice(state, picked, points);
  return { ...state, turn: { ...state.turn, scored: points } };
}
