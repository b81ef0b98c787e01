import type { Stone } from "@/lib/engine/stone";
import type { BoardView, StoneView } from "@/lib/engine/wire";
import { HIGHEST_DIGIT, resultOf } from "@/lib/tutor/facts";
import { layoutOf, questionOf, termsAsked } from "./question";
import { isOver, mayRoll, type StonesState } from "./walk";

const HOW_TO_PLAY: BoardView["howToPlay"] = [
  { text: { key: "games.stones.how.look" }, dice: [4, 3] },
  ...["answer", "hop", "help", "end"].map((name) => ({ text: { key: `games.stones.how.${name}` } })),
];

function stoneView(stone: Stone, answered: boolean): StoneView {
  return {
    layout: layoutOf(stone),
    terms: termsAsked(stone),
    pips: stone.pips,
    result: answered ? resultOf(stone.fact) : null,
  };
}

export function view(state: StonesState): BoardView {
  const { rules, taken, current } = state;
  const over = isOver(state);
  // The length takes no notice of `closing`, which would tell that the planner is cutting the walk short.
  const length = over ? taken.length : Math.max(rules.stones, taken.length + 1);
  const shown = current ?? taken.at(-1);
  return {
    activeSeat: over ? null : 0,
    round: Math.min(taken.length + 1, length),
    ending: { rounds: length },
    winner: "highest",
    target: null,
    highestFace: HIGHEST_DIGIT,
    dice: current ? questionOf(current).dice : [],
    kept: [],
    takenOut: [],
    rollsUsed: current ? 1 : 0,
    rollsAllowed: 1,
    limitedBy: null,
    setsLimit: false,
    roll: mayRoll(state) ? { count: 2, canKeep: false } : null,
    stop: null,
    choices: [],
    picked: null,
    picksRows: false,
    scorecard: [],
    totals: [],
    lastTurn: null,
    howToPlay: HOW_TO_PLAY,
    walk: { taken: taken.length, length, stone: shown ? stoneView(shown, !current) : null },
  };
}
