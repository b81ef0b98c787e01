import type { BoardView } from "@/lib/engine/wire";
import { sum } from "@/lib/tutor/question";
import { howToPlayGap } from "../gap";
import { roundOf } from "../standings";
import type { SevensRules } from "./rules";
import { diceToRoll, rollsAllowed, type SevensState } from "./turn";

/** As few dice as can make the target, and never fewer than two. */
export function exampleGroup({ target, highestFace }: SevensRules): number[] {
  const count = Math.max(2, Math.ceil(target / highestFace));
  return Array.from({ length: count }, (_, index) => Math.floor((target + count - 1 - index) / count));
}

function howToPlay(state: SevensState): BoardView["howToPlay"] {
  const { rules, totals } = state;
  const { target, diceCount, groupSize, rounds, goal, winner } = rules;
  const together = totals.length > 1;
  const line = (name: string, values?: Record<string, string | number>): BoardView["howToPlay"][number] => ({
    text: { key: `games.sevens.how.${name}`, values },
  });
  return [
    line("roll", { diceCount }),
    { ...line(groupSize, { target }), dice: exampleGroup(rules) },
    line("add", { target }),
    line("choose"),
    ...(together && rules.rollLimit === "starter" ? [line("starter")] : []),
    ...(rules.runningTotal ? [line("total")] : []),
    ...howToPlayGap("sevens", state),
    line(rules.ending, rules.ending === "rounds" ? { rounds } : { goal }),
    line(winner),
  ];
}

export function view(state: SevensState): BoardView {
  const { rules, turn, activeSeat, starter, scores, totals, lastTurn } = state;
  const round = roundOf(state);
  const starterLimits = rules.rollLimit === "starter" && totals.length > 1 && activeSeat !== null;
  const count = diceToRoll(state);
  return {
    activeSeat,
    round,
    ending: rules.ending === "rounds" ? { rounds: rules.rounds } : { goal: rules.goal },
    winner: rules.winner,
    target: rules.target,
    highestFace: rules.highestFace,
    dice: turn.dice,
    kept: [],
    takenOut: turn.takenOut,
    rollsUsed: turn.rollsUsed,
    rollsAllowed: rollsAllowed(state),
    limitedBy: starterLimits && activeSeat !== starter ? starter : null,
    setsLimit: starterLimits && activeSeat === starter,
    roll: count > 0 ? { count, canKeep: false } : null,
    stop: turn.phase === "choose" ? { score: sum(turn.dice) } : null,
    choices: [],
    picked: null,
    picksRows: false,
    scorecard: Array.from({ length: rules.ending === "rounds" ? rules.rounds : round }, (_, index) => ({
      id: String(index + 1),
      label: { key: "games.sevens.round", values: { round: index + 1 } },
      scores: scores.map((own) => own[index] ?? null),
    })),
    totals,
    lastTurn,
    howToPlay: howToPlay(state),
  };
}
