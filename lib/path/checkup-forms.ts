// The numbered forms of each checkup. They are printed and kept, so a form's problems must never change.
import { seededRandom, type Random } from "@/lib/engine/seeded";
import { addendsOf, operationOf, termsOf } from "@/lib/tutor/facts";
import { stageOf } from "@/lib/tutor/stages";
import { CHECKUPS, type CheckupKind, type CheckupProblem } from "./checkups";

export const FORMS = 30;

/** The sum, the whole, or the larger factor. */
export function sizeOf(fact: number): number {
  const [a, b] = addendsOf(fact);
  return operationOf(fact) === "times" ? b : a + b;
}

/** A rule answers it: it has a 0, or is a product with a 1. */
export function needsNoWorking(fact: number): boolean {
  return Math.min(...addendsOf(fact)) <= (operationOf(fact) === "times" ? 1 : 0);
}

interface Written {
  fact: number;
  problem: CheckupProblem;
}

/** A sum or a product can be written either way round. */
function waysToWrite(fact: number): Written[] {
  const [first, second] = termsOf(fact);
  const turned: CheckupProblem[] =
    first === second || operationOf(fact) === "takeAway" ? [] : [[second, first]];
  return [[first, second] satisfies CheckupProblem, ...turned].map((problem) => ({ fact, problem }));
}

function shuffled<T>(items: T[], random: Random): T[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

/** Problems of one class are taken to be equally hard. */
const classOf = ({ fact }: Written): number => sizeOf(fact) + (needsNoWorking(fact) ? 0 : 100);

/** Every form takes the same classes, spaced evenly through the stage. Only the choice within a class differs. */
function problemsFrom(stage: number, count: number, random: Random): CheckupProblem[] {
  const all = stageOf(stage).facts.flatMap(waysToWrite);
  const classes = all.map(classOf).sort((a, b) => a - b);
  const pool = shuffled(all, random);
  const chosen: Written[] = [];
  for (let slot = 1; slot <= count; slot++) {
    const wanted = classes[Math.ceil((slot * classes.length) / count) - 1];
    const fitting = pool.filter((each) => classOf(each) === wanted && !chosen.includes(each));
    chosen.push(fitting.find(({ fact }) => chosen.every((other) => other.fact !== fact)) ?? fitting[0]!);
  }
  return shuffled(chosen, random).map(({ problem }) => problem);
}

/** The earlier stages come first, so that a child who is stopped has met the problems that they could do. */
export function formOf(kind: CheckupKind, form: number): CheckupProblem[] {
  const random = seededRandom(form);
  return Object.entries(CHECKUPS[kind].fromStage).flatMap(([stage, count]) =>
    problemsFrom(Number(stage), count, random),
  );
}

/** The forms that a child has had least often. */
export function freshForms(taken: (number | null)[]): number[] {
  const forms = Array.from({ length: FORMS }, (_, index) => index + 1);
  const times = (form: number): number => taken.filter((each) => each === form).length;
  const fewest = Math.min(...forms.map(times));
  return forms.filter((form) => times(form) === fewest);
}
