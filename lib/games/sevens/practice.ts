// Practice dice: throw many fair rolls, see what each would ask, and favour those that ask what the child needs.
import type { DiceSource } from "@/lib/engine/game";
import { diceFrom, type Random } from "@/lib/engine/seeded";
import { rightAnswer } from "@/lib/tutor/grade";
import type { Learner } from "@/lib/tutor/learner";
import { sum } from "@/lib/tutor/question";
import { factOf, skillOf, type Skill } from "@/lib/tutor/skills";
import { question } from "./question";
import { confirm, move, type SevensState } from "./turn";

const CANDIDATES = 64;
/** Success expected in a skill with no prompts yet, and on "none left". A skill below it is weak. */
const USUAL_SUCCESS = 0.85;
/** How many prompts the usual success counts for beside a child's own. */
const PRIOR_PROMPTS = 2;
/** A missed fact is needed as much as a skill this far below the usual success. */
const MISSED_FACT_NEED = 0.1;
const LEAST_SUCCESS = 0.74;
/** Hardest first. The most useful roll is e to this power times as likely as a useless one. */
const LEANS = [8, 6, 4, 3, 2, 1];

interface Asked {
  skill: Skill | null;
  fact: number | null;
}

interface Candidate {
  faces: number[];
  prompts: Asked[];
}

/** The prompts that follow a roll up to the child's next choice, if they take the smallest group each time. */
function promptsAfter(before: SevensState, faces: number[]): Asked[] {
  const prompts: Asked[] = [];
  let state = move(before, { type: "roll" }, () => faces) ?? before;
  for (let asked = question(state); asked; asked = question(state)) {
    prompts.push({ skill: skillOf(asked), fact: factOf(asked) });
    state = confirm(state, rightAnswer(asked));
  }
  return prompts;
}

function successOn({ skill }: Asked, { skills }: Learner): number {
  if (!skill) return USUAL_SUCCESS;
  return (skills[skill].right + PRIOR_PROMPTS * USUAL_SUCCESS) / (skills[skill].asked + PRIOR_PROMPTS);
}

function needFor(asked: Asked, learner: Learner): number {
  const missed = asked.fact !== null && learner.missedFacts.includes(asked.fact);
  return Math.max(0, USUAL_SUCCESS - successOn(asked, learner)) + (missed ? MISSED_FACT_NEED : 0);
}

/** The hardest lean that still leaves the child enough success, or none. */
function weightsOf(candidates: Candidate[], learner: Learner): number[] {
  const total = (of: (asked: Asked, learner: Learner) => number): number[] =>
    candidates.map(({ prompts }) => sum(prompts.map((asked) => of(asked, learner))));
  const [counts, successes] = [total(() => 1), total(successOn)];
  const needs = total(needFor).map((need, index) => need / (counts[index] || 1));
  const [least, most] = [Math.min(...needs), Math.max(...needs)];
  const weighted = (weights: number[], values: number[]): number =>
    sum(weights.map((weight, index) => weight * (values[index] ?? 0)));
  const leaning = LEANS.map((lean) =>
    needs.map((need) => Math.exp((lean * (need - least)) / (most - least || 1))),
  );
  return (
    leaning.find((weights) => weighted(weights, successes) >= LEAST_SUCCESS * weighted(weights, counts)) ??
    candidates.map(() => 1)
  );
}

export function practiceDice(state: SevensState, learner: Learner, random: Random): DiceSource {
  const fair = diceFrom(random);
  return (count, highestFace) => {
    const candidates = Array.from({ length: CANDIDATES }, () => {
      const faces = fair(count, highestFace);
      return { faces, prompts: promptsAfter(state, faces) };
    });
    const weights = weightsOf(candidates, learner);
    let left = random() * sum(weights);
    const drawn = candidates.find((_, index) => (left -= weights[index] ?? 0) < 0);
    return drawn?.faces ?? fair(count, highestFace);
  };
}
