// One made-up child's days on the path, through the product's planner, memory and games. It stands in for the server.
import { addDays, type Day } from "@/lib/calendar/days";
import type { Command } from "@/lib/engine/command";
import type { Game, Rules } from "@/lib/engine/game";
import { currentPrompt } from "@/lib/engine/prompts";
import { diceFrom, seededRandom, type Random } from "@/lib/engine/seeded";
import { startState, type TableState } from "@/lib/engine/state";
import { sensibleCommand, step } from "@/lib/engine/step";
import { MOST_STONES, type TakenStone } from "@/lib/engine/stone";
import { gameOf, STONES } from "@/lib/games";
import { setupOf, wrongInsteadOf } from "@/lib/games/testing";
import {
  HASTY_MS,
  NOT_PLACED,
  rangeOfGrade,
  RECENT_DAYS,
  type DayRecord,
  type PathChild,
} from "@/lib/path/child";
import { stonesForDay } from "@/lib/path/day";
import { remember, type FactMemory } from "@/lib/path/memory";
import { nextStone } from "@/lib/path/next-stone";
import { settlePlace } from "@/lib/path/place";
import { placementOf } from "@/lib/path/placement";
import { gamesOfDay } from "@/lib/path/stage-games";
import { factOf } from "@/lib/tutor/prompts";
import { MadeUpChild, type Habits, type Kind, type Reply } from "./children";

const FIRST_MONDAY: Day = "2026-08-31";
const HOP_MS = 1000;
const HELP_MS = 12_000;
/** A game's move, or a question of it that is not one fact. */
const MOVE_MS = 5000;

export interface Pupil {
  kind: Kind;
  grade: number;
  minutes: number;
  seed: number;
  habits?: Habits;
}

/** Gives two children the same amount of work, whatever their pace. */
export interface SameWork {
  stones: number;
  /** These very stones, in place of the planner's. */
  exactly?: TakenStone[];
}

export interface Walked {
  taken: TakenStone[];
  /** The most facts at one time that the walk had come back to after a miss, and that were not yet right on a later day. */
  mostInHand: number;
  /** Whether the stones came to their end, and the game to its own or to a turn's after the minutes. */
  ended: boolean;
}

export class SchoolYear {
  readonly child: MadeUpChild;
  /** What the server would have stored. */
  readonly stored: PathChild & { facts: Map<number, FactMemory> };
  private readonly planning: Random;
  private readonly dice: Random;

  constructor(private readonly pupil: Pupil) {
    const { kind, grade, minutes, seed, habits } = pupil;
    const range = rangeOfGrade(grade);
    this.child = new MadeUpChild(kind, range.lastStage, seededRandom(3 * seed), habits);
    this.planning = seededRandom(3 * seed + 1);
    this.dice = seededRandom(3 * seed + 2);
    const supports = { keepPips: false, quickOff: false };
    this.stored = {
      ...range,
      today: FIRST_MONDAY,
      minutes,
      place: NOT_PLACED,
      supports,
      facts: new Map(),
      days: [],
    };
  }

  /** Goes to a school day, counted from 0. There are five a week. */
  wake(schoolDay: number): void {
    const day = schoolDay + 2 * Math.floor(schoolDay / 5);
    this.stored.today = addDays(FIRST_MONDAY, day);
    this.child.wake(day);
  }

  playDay(same?: SameWork): Walked {
    const { stoneMs, ...walked } = this.walk(same);
    const gameEnded = this.playGame(same ? Infinity : this.stored.minutes * 60_000 - stoneMs);
    this.settle();
    return { ...walked, ended: walked.ended && gameEnded };
  }

  /** One of the stage's games, alone. Only its questions that are one fact can be missed. */
  playGame(timeMs: number, stage = this.stageForGames()): boolean {
    const { minutes, today } = this.stored;
    const [first, second] = gamesOfDay({ stage, day: today, minutes, grade: this.pupil.grade });
    const { game: id, rules } = this.dice() < 0.5 ? first : second;
    const table = this.tableFor(gameOf(id), rules);
    let usedMs = 0;
    for (let moves = 0; moves < 2000; moves++) {
      const command = sensibleCommand(table.game, table.state);
      if (!command) return true;
      const { turnsPlayed } = table.game.progress(table.state.board);
      const reply = this.send(table, command);
      usedMs += reply ? timeFor(reply) : MOVE_MS;
      if (usedMs >= timeMs && table.game.progress(table.state.board).turnsPlayed > turnsPlayed) return true;
    }
    return false;
  }

  private stageForGames(): number {
    return this.stored.place.stage ?? Math.max(1, ...placementOf(this.stored).met);
  }

  private settle(): void {
    this.stored.place = settlePlace(this.stored);
  }

  private walk(same?: SameWork): Walked & { stoneMs: number } {
    const { stored } = this;
    const table = this.tableFor(gameOf(STONES), { stones: same?.stones ?? stonesForDay(stored) });
    const record: DayRecord = { day: stored.today, stage: null, stones: 0, right: 0, hasty: 0, stoneMs: 0 };
    const taken: TakenStone[] = [];
    const standsMissed = (fact: number): boolean => stored.facts.get(fact)?.rightDays === 0;
    const inHand = new Set<number>();
    let mostInHand = 0;
    const isOver = (): boolean => table.game.progress(table.state.board).activeSeat === null;
    while (!isOver() && taken.length <= MOST_STONES) {
      this.settle();
      const walk = table.game.walk?.(table.state.board);
      if (!walk) throw new Error("Stepping Stones gave no walk.");
      const stone = same?.exactly?.[taken.length] ?? nextStone(stored, walk, this.planning);
      if (standsMissed(stone.fact) && !stone.placement) inHand.add(stone.fact);
      mostInHand = Math.max(mostInHand, inHand.size);
      this.send(table, { type: "roll", seat: 0, version: table.state.version, stone });
      const answer = sensibleCommand(table.game, table.state);
      const reply = answer && this.send(table, answer);
      if (!reply) throw new Error(`The stone for fact ${stone.fact} asked no fact.`);
      taken.push({ ...stone, firstTry: reply.right });
      if (!standsMissed(stone.fact)) inHand.delete(stone.fact);
      if (record.stones === 0) stored.days = [...stored.days, record].slice(-RECENT_DAYS);
      record.stage = stored.place.stage;
      record.stones++;
      record.right += Number(reply.right);
      record.hasty += Number(!reply.right && reply.milliseconds < HASTY_MS);
      record.stoneMs += timeFor(reply);
    }
    this.settle();
    return { taken, mostInHand, ended: isOver(), stoneMs: record.stoneMs };
  }

  private tableFor(game: Game, rules: Rules): Table {
    return { game, state: startState(game, setupOf(game, rules)) };
  }

  /** Sends a sensible command. If it answers a fact, the child's own first try goes before it, and is returned. */
  private send(table: Table, command: Command): Reply | null {
    const question = currentPrompt(table.game, table.state)?.question;
    const fact = question ? factOf(question) : null;
    if (command.type !== "answer" || !question || fact === null) {
      this.apply(table, command);
      return null;
    }
    const numerals = question.numerals ?? false;
    const reply = this.child.answer(fact, !numerals);
    const { facts, today } = this.stored;
    const evidence = { day: today, firstTry: reply.right, numerals, milliseconds: reply.milliseconds };
    facts.set(fact, remember(facts.get(fact), evidence));
    if (!reply.right) this.apply(table, { ...command, answer: wrongInsteadOf(command.answer) });
    this.apply(table, { ...command, step: reply.right ? 0 : 1 });
    return reply;
  }

  private apply(table: Table, command: Command): void {
    const result = step(table.game, table.state, command, diceFrom(this.dice));
    if (!result.ok) throw new Error(`A ${command.type} was refused as ${result.reason}.`);
    table.state = result.state;
  }
}

interface Table {
  game: Game;
  state: TableState;
}

function timeFor({ right, milliseconds }: Reply): number {
  return milliseconds + HOP_MS + (right ? 0 : HELP_MS);
}
