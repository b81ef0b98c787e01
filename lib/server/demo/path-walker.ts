// A made-up child on the path, in memory: what the server would read and store for them, day by day.
import type { Day } from "@/lib/calendar/days";
import { pick, type Random } from "@/lib/engine/seeded";
import { STONES } from "@/lib/games";
import { NOT_PLACED, rangeOfGrade, RECENT_DAYS, type DayRecord, type PathChild } from "@/lib/path/child";
import { stonesForDay } from "@/lib/path/day";
import type { DaySoFar } from "@/lib/path/day-steps";
import { remember, type FactMemory } from "@/lib/path/memory";
import { nextStone } from "@/lib/path/next-stone";
import { settlePlace } from "@/lib/path/place";
import { stageOfFact } from "@/lib/tutor/stages";
import { gamesFor } from "../path/todays-work";
import type { TableSpec } from "../play/create-table";
import type { StepRows } from "../play/rows";
import type { Ability } from "./sample-child";
import { simulateTable, type SimulatedTable } from "./simulate-table";

export interface Aptitude extends Ability {
  /** At first the child knows the facts of the stages before this one. */
  level: number;
  /** The chance of learning a fact each time that it is asked. */
  learning: number;
}

export interface Setting {
  classId: string;
  assignmentId: string;
  grade: number;
  minutes: number;
}

/** The chance of working out a fact that is not known. */
const WORKS_IT_OUT = 0.45;

export class PathWalker {
  place = NOT_PLACED;
  readonly days: (DayRecord & DaySoFar)[] = [];
  private readonly facts = new Map<number, FactMemory>();
  private readonly learned = new Set<number>();

  constructor(
    readonly studentId: string,
    private readonly aptitude: Aptitude,
    private readonly setting: Setting,
    private readonly random: Random,
  ) {}

  private settled({ day: today }: DayRecord): PathChild & { grade: number } {
    const { grade, minutes } = this.setting;
    const days = this.days.filter(({ stones }) => stones > 0).slice(-RECENT_DAYS);
    const supports = { keepPips: false, quickOff: false };
    const child = { ...rangeOfGrade(grade), today, grade, minutes, supports, days, facts: this.facts };
    this.place = settlePlace({ ...child, place: this.place });
    return { ...child, place: this.place };
  }

  private take(today: DayRecord & DaySoFar, { prompt, opens, days: [added], table }: StepRows): void {
    for (const count of ["right", "hasty", "stoneMs"] as const) today[count] += added?.[count] ?? 0;
    Object.assign(today, table.pathDay, { stage: added?.stage ?? today.stage });
    if (!opens || !prompt || prompt.fact === null || !(prompt.counted || prompt.placement)) return;
    this.facts.set(prompt.fact, remember(this.facts.get(prompt.fact), { ...prompt, day: today.day }));
    if (this.random() < this.aptitude.learning) this.learned.add(prompt.fact);
  }

  /** Plays one whole day. The planner takes it to be `day`, and the games' times run from `startsAt`. */
  walk(day: Day, startsAt: number): SimulatedTable[] {
    const { classId, assignmentId, minutes } = this.setting;
    const counts = { stones: 0, right: 0, hasty: 0, stoneMs: 0, activeMs: 0 };
    const today = { day, stage: null, ...counts, stonesDone: false, gameDone: false };
    this.days.push(today);
    const ability: Ability = {
      ...this.aptitude,
      knows: (fact) => (stageOfFact(fact) < this.aptitude.level || this.learned.has(fact) ? 1 : WORKS_IT_OUT),
    };
    const play = (game: Pick<TableSpec, "game" | "rules" | "preset">, at: number): SimulatedTable => {
      const spec = { ...game, classId, assignmentId, pathMinutes: minutes, studentIds: [this.studentId] };
      const { stones, activeMs, stonesDone, gameDone } = today;
      return simulateTable({ ...spec, seating: "solo" }, [ability], at, this.random, {
        pathDay: { stones, activeMs, stonesDone, gameDone },
        chooseStone: (walk) => {
          const child = this.settled(today);
          return { stone: nextStone(child, walk, this.random), stage: child.place.stage };
        },
        onStep: (rows) => this.take(today, rows),
      });
    };
    const walked = play({ game: STONES, rules: { stones: stonesForDay(this.settled(today)) } }, startsAt);
    const { game, rules, preset } = pick(gamesFor(this.settled(today)), this.random)!;
    return [walked, play({ game, rules, preset }, startsAt + today.activeMs + 10_000)];
  }
}
