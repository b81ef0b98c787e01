import type { Move } from "@/lib/engine/wire";
import { DICE_COUNT } from "./rules";
import { NUMBER_CATEGORIES, patternOf, score, setsOf, type Category } from "./scoring";
import { choices, mayRoll, type YachtState } from "./turn";

/** Roughly what each category scores in an ordinary game. The bot picks the one that beats this by the most. */
const USUAL: Record<Category, number> = {
  ones: 2,
  twos: 4,
  threes: 7,
  fours: 9,
  fives: 12,
  sixes: 14,
  fullHouse: 10,
  fourOfAKind: 9,
  littleStraight: 9,
  bigStraight: 9,
  choice: 21,
  yacht: 6,
};

function nearStraight(dice: number[], open: Category[]): number[] | undefined {
  return open
    .map((category) => patternOf(category))
    .flatMap((pattern) =>
      pattern.type === "straight" ? [dice.map((_, offset) => dice.indexOf(pattern.from + offset))] : [],
    )
    .map((positions) => positions.filter((position) => position >= 0))
    .find((positions) => positions.length >= DICE_COUNT - 1);
}

function diceToKeep(dice: number[], open: Category[]): number[] {
  const sets = setsOf(dice);
  const [most = [], second = []] = sets;
  const straight = nearStraight(dice, open);
  if (straight) return straight;
  if (open.includes("fullHouse") && most.length <= 3 && second.length === 2) return [...most, ...second];
  const wantsAlike = open.includes("yacht") || open.includes("fourOfAKind");
  if (wantsAlike && most.length >= 3) return most;
  const forOpenNumber = sets.find(([position = 0]) =>
    open.some((category) => category === NUMBER_CATEGORIES[(dice[position] ?? 0) - 1]),
  );
  if (forOpenNumber) return forOpenNumber;
  if (wantsAlike || open.includes("fullHouse")) return most;
  return open.includes("choice") ? [...dice.keys()].filter((position) => (dice[position] ?? 0) >= 5) : [];
}

/** Rules of thumb that a child can follow and learn from, and so also beat. */
export function botMove(state: YachtState): Move {
  const { dice } = state.turn;
  const open = choices(state);
  const keep = diceToKeep(dice, open);
  if (mayRoll(state) && keep.length < DICE_COUNT) return { type: "roll", keep };
  const gain = (category: Category): number => score(category, dice, state.rules) - USUAL[category];
  return {
    type: "pick",
    category: open.reduce((best, category) => (gain(category) > gain(best) ? category : best)),
  };
}
