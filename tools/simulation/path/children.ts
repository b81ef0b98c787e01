// Made-up children for the path. What they know is hidden from the planner, which sees only their answers.
import { pick, type Random } from "@/lib/engine/seeded";
import { addendsOf, operationOf, OPERATIONS, resultOf } from "@/lib/tutor/facts";
import { STAGES } from "@/lib/tutor/stages";

export interface Habits {
  /** The chance of a wrong answer to a fact that the child knows. */
  slips: number;
  /** The chance of learning a fact each time that it has been worked out or shown. */
  learns: number;
  /** Multiplies the chance of counting pips rightly. */
  counts: number;
  /** The average days that a fact stays in mind: one just learned, and one known before the year began. */
  keepsNew: number;
  keepsOld: number;
  /** Each recall on a later day multiplies a new fact's days by this. */
  strengthens: number;
  /** Multiplies the time to answer. */
  slowness: number;
}

const USUAL: Habits = {
  slips: 0.04,
  learns: 0.3,
  counts: 1,
  keepsNew: 15,
  keepsOld: 3000,
  strengthens: 3,
  slowness: 1,
};

export const HABITS = {
  even: USUAL,
  uneven: USUAL,
  gaps: USUAL,
  slow: { ...USUAL, slowness: 4 },
  careless: { ...USUAL, slips: 0.15, slowness: 0.7 },
  forgetful: { ...USUAL, keepsNew: 6, keepsOld: 400, strengthens: 2.2 },
  absent: USUAL,
  guessing: { ...USUAL, learns: 0 },
  keepsMissing: {
    ...USUAL,
    slips: 0.12,
    learns: 0.03,
    counts: 0.7,
    keepsNew: 4,
    strengthens: 2,
    slowness: 1.5,
  },
} satisfies Record<string, Habits>;

export type Kind = keyof typeof HABITS;
export const KINDS = Object.keys(HABITS) as Kind[];

const PLANTED_GAPS = 6;
/** The chance that a near guess from numerals is right. */
const LUCK = 0.15;
/** The chance of repeating an answer that was just entered, and what is left of it after each other question. */
const ECHO = { chance: 0.9, fades: 0.6 };

interface Trace {
  /** The last day on which the fact is still in mind. */
  until: number;
  keeps: number;
  metOn: number;
}

export interface Reply {
  right: boolean;
  milliseconds: number;
}

/** Larger numbers are easier to miscount. */
function countingChance(fact: number): number {
  const [a, b] = addendsOf(fact);
  const pips = operationOf(fact) === "times" ? a * b : a + b;
  return pips <= 5 ? 0.9 : pips <= 10 ? 0.8 : pips <= 20 ? 0.65 : 0.45;
}

export class MadeUpChild {
  /** Facts of stages that the child has otherwise mastered, and does not know. */
  readonly gaps: number[] = [];
  private readonly traces = new Map<number, Trace>();
  private day = 0;
  private askedToday: number[] = [];

  constructor(
    readonly kind: Kind,
    lastStage: number,
    private readonly random: Random,
    private readonly habits: Habits = HABITS[kind],
  ) {
    if (kind === "guessing") return;
    // One past the last stage is a child who knows it all already.
    const lowest = kind === "gaps" ? 4 : 1;
    const highest = kind === "keepsMissing" ? lastStage : lastStage + 1;
    const anyStage = (): number => Math.floor(this.between(lowest, highest + 1));
    const shared = anyStage();
    const mastered: number[] = [];
    for (const operation of OPERATIONS) {
      const reached = kind === "uneven" ? anyStage() : shared;
      for (const { number, facts } of STAGES.filter((stage) => stage.operation === operation)) {
        const share = number < reached ? 1 : number === reached ? this.between(0.1, 0.7) : 0.1;
        for (const fact of facts) if (random() < share) this.keep(fact, habits.keepsOld);
        if (number < reached) mastered.push(...facts);
      }
    }
    while (kind === "gaps" && this.gaps.length < PLANTED_GAPS) {
      const gap = pick(mastered, random) ?? 0;
      if (this.traces.delete(gap)) this.gaps.push(gap);
    }
  }

  /** `day` counts weekends too, since children forget on those. */
  wake(day: number): void {
    this.day = day;
    this.askedToday = [];
  }

  knows(fact: number): boolean {
    return (this.traces.get(fact)?.until ?? -1) >= this.day;
  }

  /** The earliest stage of which the child knows less than 85%. Null if there is none. */
  stageToLearn(lastStage: number): number | null {
    const stage = STAGES.slice(0, lastStage).find(
      ({ facts }) => facts.filter((fact) => this.knows(fact)).length < 0.85 * facts.length,
    );
    return stage?.number ?? null;
  }

  /** The first try. Right or wrong, the child goes on to enter the right answer, and may learn from it. */
  answer(fact: number, pips: boolean): Reply {
    if (this.kind === "guessing") {
      const choices = resultOf(fact) <= 5 ? 6 : 10;
      return { right: this.random() < 1 / choices, milliseconds: this.between(700, 2500) };
    }
    const { slips, counts, slowness } = this.habits;
    const seenAt = this.askedToday.lastIndexOf(fact);
    const echo = seenAt < 0 ? 0 : ECHO.chance * ECHO.fades ** (this.askedToday.length - 1 - seenAt);
    const recalls = this.knows(fact) || this.random() < echo;
    const chance = recalls ? 1 - slips : pips ? counts * countingChance(fact) : LUCK;
    const right = this.random() < chance;
    const milliseconds = slowness * (recalls ? this.between(1500, 4000) : this.between(4000, 9000));
    this.askedToday.push(fact);
    this.practise(fact);
    return { right, milliseconds };
  }

  between(least: number, most: number): number {
    return least + this.random() * (most - least);
  }

  private practise(fact: number): void {
    const { learns, keepsNew, keepsOld, strengthens } = this.habits;
    const trace = this.traces.get(fact);
    if (trace && this.knows(fact)) {
      if (trace.metOn < this.day) this.keep(fact, Math.min(trace.keeps * strengthens, keepsOld));
    } else if (this.random() < learns) this.keep(fact, keepsNew);
  }

  private keep(fact: number, keeps: number): void {
    this.traces.set(fact, { until: this.day - keeps * Math.log(1 - this.random()), keeps, metOn: this.day });
  }
}
