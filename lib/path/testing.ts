// A child for the planner's tests, who is given a history and then walks the stones.
import { addDays } from "@/lib/calendar/days";
import { seededRandom } from "@/lib/engine/seeded";
import type { Stone, TakenStone } from "@/lib/engine/stone";
import { gameOf, STONES } from "@/lib/games";
import { TestTable } from "@/lib/games/testing";
import { stageOf } from "@/lib/tutor/stages";
import { NOT_PLACED, RECENT_DAYS, type DayRecord, type PathChild, type Place } from "./child";
import { stonesForDay } from "./day";
import { remember, type Evidence, type FactMemory } from "./memory";
import { nextStone } from "./next-stone";
import { settlePlace } from "./place";

export const FIRST_DAY = "2026-09-07";

export const factsOf = (...stages: number[]): number[] => stages.flatMap((stage) => stageOf(stage).facts);

export interface WalkOptions {
  planned?: number;
  stoneMs?: number;
  next?: typeof nextStone;
  stages?: number[];
}

export class TestChild implements PathChild {
  today = FIRST_DAY;
  minutes = 10;
  firstStage = 1;
  lastStage = 12;
  place = NOT_PLACED;
  supports = { keepPips: false, quickOff: false };
  facts = new Map<number, FactMemory>();
  days: DayRecord[] = [];
  private readonly random = seededRandom(1);

  constructor(change: Partial<Omit<PathChild, "facts">> = {}) {
    Object.assign(this, change);
  }

  at(stage: number, change: Partial<Place> = {}): this {
    this.place = { stage, reason: "placed", since: this.today, held: false, ...change };
    return this;
  }

  later(days = 1): this {
    this.today = addDays(this.today, days);
    return this;
  }

  /** Right from numerals, and not quickly, unless told otherwise. */
  answers(facts: readonly number[], how: Partial<Evidence> = {}): this {
    const evidence = { day: this.today, firstTry: true, numerals: true, milliseconds: 8000, ...how };
    for (const fact of facts) this.facts.set(fact, remember(this.facts.get(fact), evidence));
    return this;
  }

  misses(facts: readonly number[]): this {
    return this.answers(facts, { firstTry: false });
  }

  /** Takes two days, and ends on the day after. */
  learns(facts: readonly number[], how: Partial<Evidence> = {}): this {
    return this.answers(facts, how).later().answers(facts, how).later();
  }

  /** Days of 20 stones that leave the facts as they are. */
  spends(days: number, change: Partial<DayRecord> = {}): this {
    for (let count = 0; count < days; count++) {
      const usual = {
        day: this.today,
        stage: this.place.stage,
        stones: 20,
        right: 17,
        hasty: 0,
        stoneMs: 200_000,
      };
      this.days = [...this.days, { ...usual, ...change }].slice(-RECENT_DAYS);
      this.later();
    }
    return this;
  }

  /** Today's stones, in the real game and as the server would store them. */
  walks(
    isRight: (stone: Stone, index: number) => boolean = () => true,
    options: WalkOptions = {},
  ): TakenStone[] {
    const { planned = stonesForDay(this), stoneMs = 4000, next = nextStone, stages = [] } = options;
    const table = new TestTable(gameOf(STONES), { stones: planned });
    const record: DayRecord = { day: this.today, stage: null, stones: 0, right: 0, hasty: 0, stoneMs: 0 };
    this.days = [...this.days, record].slice(-RECENT_DAYS);
    for (;;) {
      this.place = settlePlace(this);
      const walk = table.game.walk!(table.state.board);
      if (table.view().status !== "playing") return walk.taken;
      const stone = next(this, { ...walk, stages }, this.random);
      const firstTry = isRight(stone, walk.taken.length);
      table.send({ type: "roll", seat: 0, version: table.state.version, stone });
      if (!firstTry) table.answer("hint");
      table.answerAll();
      this.answers([stone.fact], { firstTry, numerals: !stone.pips });
      record.stage = this.place.stage;
      record.stones++;
      record.right += Number(firstTry);
      record.stoneMs += stoneMs;
    }
  }
}
