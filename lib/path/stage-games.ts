// The two games that a child picks from after the day's stones. The dice stay fair, so it is their number
// and their faces that keep the sums within the child's stage.
import type { Day } from "@/lib/calendar/days";
import type { Rules } from "@/lib/engine/game";
import { gameOf, presetOf } from "@/lib/games";
import { stageOf } from "@/lib/tutor/stages";

export interface DayGame {
  game: string;
  /** The preset whose name it goes by. Its rules may differ from the preset's. */
  preset: string;
  rules: Rules;
  sample: { dice: number[]; highestFace: number };
}

export interface GameDay {
  stage: number;
  day: Day;
  minutes: number;
  /** Kindergarten is 0. */
  grade: number | null;
}

interface Recipe {
  preset: string;
  /** What differs from the preset. */
  changes: Rules;
  /** A child who cannot read tells the two games apart by how many dice their cards show. */
  dice: number[];
  /** The average for one turn, which sets the rounds. Null for a game whose length is fixed. */
  promptsPerTurn: number | null;
}

/** A slowish pace, which leaves time for the computer's turns. */
export const PROMPTS_A_MINUTE = 5;
const FEWEST_ROUNDS = 2;
const MOST_ROUNDS = 20;
const DAY_MS = 86_400_000;

function sevens(preset: string, dice: number[], promptsPerTurn: number, changes: Rules = {}): Recipe {
  return { preset, dice, promptsPerTurn, changes: { diceCount: dice.length, ...changes } };
}

function yacht(preset: string, dice: number[], changes: Rules = {}): Recipe {
  return { preset, dice, promptsPerTurn: null, changes };
}

/** 6, 7, 8 and 9 in turn. */
function targetOn(day: Day): number {
  return 6 + ((Date.parse(day) / DAY_MS) % 4);
}

function recipesFor({ stage, day, grade }: GameDay): [Recipe, Recipe] {
  const gap: Rules = grade !== null && grade < 2 ? { gap: true, gapUpTo: 20 } : { gap: true };
  const withPairs = sevens("sevensWithPairs", [5, 6, 2, 4, 4, 6], 5.3);
  const classic = sevens("classicSevens", [4, 2, 5, 1, 4, 4], 4.3, gap);
  const littleYacht = (changes: Rules): Recipe => yacht("littleYacht", [5, 5, 5], changes);
  switch (stageOf(stage).number) {
    case 1:
    case 2:
      return [
        sevens("make5", [2, 3], 2, { highestFace: 3 }),
        sevens("make5", [2, 3, 1], 3, { highestFace: 3 }),
      ];
    case 3: {
      // Half of the partners of 7 would be 3 + 4, which belongs to the next stage.
      const changes = { highestFace: 4, partner: false };
      return [sevens("firstSevens", [4, 3], 2.9, changes), sevens("firstSevens", [4, 3, 2], 3.5, changes)];
    }
    case 4: {
      const target = targetOn(day);
      const pair = [Math.ceil(target / 2), Math.floor(target / 2)];
      const changes = { highestFace: 5, target };
      return [sevens("firstSevens", pair, 3.6, changes), sevens("firstSevens", [...pair, 1], 4.6, changes)];
    }
    case 5:
      return [
        sevens("firstSevens", [5, 2, 4], 4.4, { highestFace: 5 }),
        sevens("make10", [6, 4], 4, { highestFace: 6 }),
      ];
    case 6:
      return [
        sevens("make10", [7, 3], 3.6, { highestFace: 7 }),
        sevens("make10", [6, 4, 5], 5, { highestFace: 6 }),
      ];
    case 7:
      return [sevens("make10", [7, 3, 8], 4.7), withPairs];
    case 8:
      return [withPairs, littleYacht({ runningTotal: false })];
    case 9:
      return [classic, sevens("make10", [7, 3, 8], 5.7, gap)];
    case 10:
      return [littleYacht({ times: true }), classic];
    case 11:
      return [yacht("yacht", [2, 4, 4, 2, 4], { times: true }), littleYacht({ times: true })];
    default:
      return [
        yacht("yachtWithTotals", [6, 6, 3, 6, 6], { times: true, ...gap }),
        littleYacht({ times: true, ...gap }),
      ];
  }
}

/** Enough to fill about half of the day's minutes. */
function roundsFor(minutes: number, promptsPerTurn: number): number {
  const rounds = Math.round(((minutes / 2) * PROMPTS_A_MINUTE) / promptsPerTurn);
  return Math.min(Math.max(rounds, FEWEST_ROUNDS), MOST_ROUNDS);
}

function gameFrom({ preset: id, changes, dice, promptsPerTurn }: Recipe, minutes: number): DayGame {
  const preset = presetOf(id);
  if (!preset) throw new Error(`Unknown preset: ${id}`);
  const length = promptsPerTurn === null ? {} : { rounds: roundsFor(minutes, promptsPerTurn) };
  const rules = gameOf(preset.game).rulesSchema.parse({ ...preset.rules, ...changes, ...length });
  const highestFace = Number(rules.highestFace ?? preset.sample.highestFace);
  return { game: preset.game, preset: id, rules, sample: { dice, highestFace } };
}

export function gamesOfDay(gameDay: GameDay): [DayGame, DayGame] {
  const [first, second] = recipesFor(gameDay);
  return [gameFrom(first, gameDay.minutes), gameFrom(second, gameDay.minutes)];
}
