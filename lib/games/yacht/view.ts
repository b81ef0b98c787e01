import type { BoardView } from "@/lib/engine/wire";
import type { Message } from "@/lib/tutor/message";
import { howToPlayGap } from "../gap";
import { roundOf } from "../standings";
import { categoriesOf, DICE_COUNT, HIGHEST_FACE, MAX_ROLLS, type YachtRules } from "./rules";
import { patternOf, type Category } from "./scoring";
import { choices, mayRoll, type YachtState } from "./turn";

const EXAMPLES: Record<Category, number[]> = {
  ones: [1],
  twos: [2],
  threes: [3],
  fours: [4],
  fives: [5],
  sixes: [6],
  fullHouse: [2, 2, 4, 4, 4],
  fourOfAKind: [3, 3, 3, 3],
  littleStraight: [1, 2, 3, 4, 5],
  bigStraight: [2, 3, 4, 5, 6],
  choice: [1, 3, 4, 6, 6],
  yacht: [5, 5, 5, 5, 5],
};

function ruleOf(category: Category, rules: YachtRules): Message {
  const pattern = patternOf(category, rules);
  if (pattern.type === "face")
    return { key: `games.yacht.rule.${rules.times ? "faceTimes" : "face"}`, values: { face: pattern.face } };
  return { key: `games.yacht.rule.${pattern.type === "fourAlike" ? pattern.adds : category}` };
}

function howToPlay(state: YachtState): BoardView["howToPlay"] {
  const { rules } = state;
  const line = (name: string): BoardView["howToPlay"][number] => ({
    text: { key: `games.yacht.how.${name}` },
  });
  return [
    line("roll"),
    line("keep"),
    { ...line(rules.times ? "pickTimes" : "pick"), dice: [3, 4, 5, 5, 5] },
    line("zero"),
    ...(rules.runningTotal ? [line("total")] : []),
    ...howToPlayGap("yacht", state),
    { text: { key: "games.yacht.how.end", values: { turns: categoriesOf(rules).length } } },
  ];
}

/** Five alike are cheered only once they are scored, or the cheer would tell which box they fit. */
function featOf({ lastTurn }: YachtState): Pick<BoardView, "feat"> {
  const fiveAlike = lastTurn && lastTurn.score > 0 && new Set(lastTurn.dice).size === 1;
  return fiveAlike ? { feat: { key: "games.yacht.fiveAlike" } } : {};
}

export function view(state: YachtState): BoardView {
  const { rules, turn, activeSeat, cards, totals, lastTurn } = state;
  return {
    activeSeat,
    round: roundOf(state),
    ending: { rounds: categoriesOf(rules).length },
    winner: "highest",
    target: null,
    highestFace: HIGHEST_FACE,
    dice: turn.dice,
    kept: turn.kept,
    takenOut: [],
    rollsUsed: turn.rollsUsed,
    rollsAllowed: MAX_ROLLS,
    limitedBy: null,
    setsLimit: false,
    roll: mayRoll(state) ? { count: DICE_COUNT, canKeep: turn.rollsUsed > 0 } : null,
    stop: null,
    choices: choices(state),
    picked: turn.picked,
    picksRows: true,
    scorecard: categoriesOf(rules).map((category) => ({
      id: category,
      label: { key: `categories.${category}` },
      rule: ruleOf(category, rules),
      example: EXAMPLES[category],
      scores: cards.map((card) => card[category] ?? null),
    })),
    totals,
    lastTurn,
    ...featOf(state),
    howToPlay: howToPlay(state),
  };
}
