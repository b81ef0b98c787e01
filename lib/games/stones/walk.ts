import type { DiceSource } from "@/lib/engine/seeded";
import {
  MOST_CLOSING_STONES,
  MOST_STONES,
  type GameMove,
  type Stone,
  type TakenStone,
  type Walk,
} from "@/lib/engine/stone";
import type { Answer } from "@/lib/tutor/question";
import { stageOf } from "@/lib/tutor/stages";
import { stagesOf, type StonesRules } from "./rules";

export interface StonesState {
  rules: StonesRules;
  taken: TakenStone[];
  /** The stone being asked. Null between stones. */
  current: Stone | null;
}

export function start(rules: StonesRules): StonesState {
  return { rules, taken: [], current: null };
}

export function walk({ rules, taken }: StonesState): Walk {
  return { planned: rules.stones, stages: stagesOf(rules), taken };
}

export function isOver({ taken }: StonesState): boolean {
  const closing = taken.filter((stone) => stone.closing);
  return (
    closing.some(({ firstTry }) => firstTry) ||
    closing.length >= MOST_CLOSING_STONES ||
    taken.length >= MOST_STONES
  );
}

export const mayRoll = (state: StonesState): boolean => state.current === null && !isOver(state);

/** Without a planner: any of the facts that this walk has asked least, in either order. */
function fairStone({ planned, stages, taken }: Walk, dice: DiceSource): Stone {
  const triesAt = (fact: number): TakenStone[] => taken.filter((stone) => stone.fact === fact);
  const facts = stages.flatMap((stage) => stageOf(stage).facts).filter((fact) => fact !== taken.at(-1)?.fact);
  const fewest = Math.min(...facts.map((fact) => triesAt(fact).length));
  const choices = facts
    .filter((fact) => triesAt(fact).length === fewest)
    .flatMap((fact) => [false, true].map((reversed) => ({ fact, reversed })));
  // The log keeps one throw for each roll, so one many-sided die chooses both the fact and its order.
  const [face = 1] = dice(1, choices.length);
  const chosen = choices[(face - 1) % choices.length]!;
  return {
    ...chosen,
    pips: !triesAt(chosen.fact).at(-1)?.firstTry,
    placement: false,
    closing: taken.length + 1 >= planned,
  };
}

export function move(state: StonesState, chosen: GameMove, dice: DiceSource): StonesState | null {
  if (chosen.type !== "roll" || chosen.keep?.length || !mayRoll(state)) return null;
  return { ...state, current: chosen.stone ?? fairStone(walk(state), dice) };
}

export function confirm(state: StonesState, _: Answer, firstTry = true): StonesState {
  const { taken, current } = state;
  return current ? { ...state, taken: [...taken, { ...current, firstTry }], current: null } : state;
}
