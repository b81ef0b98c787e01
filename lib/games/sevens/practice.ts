// Practice dice: throw many fair rolls, see what each would ask, and favour those that ask what the child needs.
import type { DiceSource } from "@/lib/engine/game";
import { diceFrom, type Random } from "@/lib/engine/seeded";
import { factOf, rightAnswer, skillOf } from "@/lib/tutor/prompts";
import type { Learner } from "@/lib/tutor/learner";
import type { Counts } from "@/lib/tutor/level";
import { sum } from "@/lib/tutor/question";
import type { Skill } from "@/lib/tutor/skills";
import { botMove } from "./bot";
import { question } from "./question";
import { confirm, move, type SevensState } from "./turn";

const CANDIDATES = 64;
/** Success expected in a skill with no prompts yet, and on "none left". */
const USUAL_SUCCESS = 0.85;
/** How many prompts the usual success counts for beside a child's own. */
const PRIOR_PROMPTS = 2;
/** A skill is needed by as much as its success falls short of this. */
const WEAK_BELOW = 0.75;
/** On the same scale, so that a weak skill outweighs a stray slip. */
const MISSED_FACT_NEED = 0.04;
/** A little above 70%, since the child's success is only estimated. */
const LEAST_SUCCESS = 0.73;
const CATCH_UP = 3;
/** Hardest first. The most useful roll is e to this power times as likely as a useless one. */
const LEANS = [12, 8, 6, 4, 3, 2.5, 2, 1.5, 1, 0.5];

interface Asked {
  skill: Skill | null;
  fact: number | null;
}

interface Candidate {
  faces: number[];
  prompts: Asked[];
}

/** The prompts before the next roll, for a child who takes the smallest group each time and stops as the bot would. */
function promptsFrom(state: SevensState | null): Asked[] {
  if (!state || state.turn.phase === "roll") return [];
  const asked = question(state);
  if (asked)
    return [
      { skill: skillOf(asked), fact: factOf(asked) },
      ...promptsFrom(confirm(state, rightAnswer(asked))),
    ];
  const choice = botMove(state);
  return choice.type === "stop" ? promptsFrom(move(state, choice, () => [])) : [];
}

function rateOf({ asked, right }: Counts): number {
  return (right + PRIOR_PROMPTS * USUAL_SUCCESS) / (asked + PRIOR_PROMPTS);
}

function successOn({ skill }: Asked, { skills }: Learner): number {
  return skill ? rateOf(skills[skill]) : USUAL_SUCCESS;
}

/** A child who has been doing worse than planned is given easier rolls until they catch up. */
function successWanted({ lately }: Learner): number {
  return LEAST_SUCCESS + CATCH_UP * Math.max(0, LEAST_SUCCESS - rateOf(lately));
}

function needFor(asked: Asked, learner: Learner): number {
  const missed = asked.fact !== null && learner.missedFacts.includes(asked.fact);
  return Math.max(0, WEAK_BELOW - successOn(asked, learner)) + (missed ? MISSED_FACT_NEED : 0);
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
    leaning.find(
      (weights) => weighted(weights, successes) >= successWanted(learner) * weighted(weights, counts),
    ) ?? candidates.map(() => 1)
  );
}

export function practiceDice(state: SevensState, learner: Learner, random: Random): DiceSource {
  const fair = diceFrom(random);
  return (count, highestFace) => {
    const candidates = Array.from({ length: CANDIDATES }, () => {
      const faces = fair(count, highestFace);
      return { faces, prompts: promptsFrom(move(state, { type: "roll" }, () => faces)) };
    });
    const weights = weightsOf(candidates, learner);
    let left = random() * sum(weights);
    const drawn = candidates.find((_, index) => (left -= weights[index] ?? 0) < 0);
    return drawn?.faces ?? fair(count, highestFace);
  };
}
