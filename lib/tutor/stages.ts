// The twelve stages of the path, which share out the 210 facts. Their numbers are stored.
import { addendsOf, FACTS, operationOf, type Operation } from "./facts";
import { addingSkill, multiplyingSkill, subtractingSkill, type Skill } from "./skills";

export interface Stage {
  number: number;
  /** What teachers read. What children read is in `messages`. */
  name: string;
  operation: Operation;
  facts: readonly number[];
}

type Holds = (a: number, b: number) => boolean;

const withAny =
  (...digits: number[]): Holds =>
  (a, b) =>
    digits.includes(a) || digits.includes(b);
const upTo =
  (most: number): Holds =>
  (a, b) =>
    a + b <= most;
const nearDouble: Holds = (a, b) => Math.abs(a - b) <= 1;
const theRest: Holds = () => true;

/** A fact belongs to the first stage of its operation that holds its two digits. */
const RULES: [name: string, Operation, Holds][] = [
  ["Adding to 5", "add", upTo(5)],
  ["Taking from 5", "takeAway", upTo(5)],
  ["One and two more", "add", (a, b) => upTo(10)(a, b) && withAny(0, 1, 2)(a, b)],
  ["Adding to 10", "add", upTo(10)],
  ["Taking from 10", "takeAway", upTo(10)],
  ["Doubles", "add", nearDouble],
  ["Across ten", "add", theRest],
  ["Halves", "takeAway", nearDouble],
  ["Back across ten", "takeAway", theRest],
  ["Twos and fives", "times", withAny(0, 1, 2, 5)],
  ["Threes and fours", "times", withAny(3, 4)],
  ["Sixes to nines", "times", theRest],
];

export function stageOfFact(fact: number): number {
  return (
    1 +
    RULES.findIndex(([, operation, holds]) => operation === operationOf(fact) && holds(...addendsOf(fact)))
  );
}

export const STAGES: readonly Stage[] = RULES.map(([name, operation], index) => ({
  number: index + 1,
  name,
  operation,
  facts: FACTS.filter((fact) => stageOfFact(fact) === index + 1),
}));

export const LAST_STAGE = STAGES.length;

export function stageOf(number: number): Stage {
  const stage = STAGES[number - 1];
  if (!stage) throw new Error(`Unknown stage: ${number}`);
  return stage;
}

/** The skill that a stage's facts belong to. */
export function skillOfStage(number: number): Skill {
  const { operation, facts } = stageOf(number);
  const [a, b] = addendsOf(facts.at(-1)!);
  return { add: addingSkill([a, b]), takeAway: subtractingSkill(a + b), times: multiplyingSkill(a, b) }[
    operation
  ];
}
