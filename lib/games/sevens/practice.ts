// Practice dice: throw many fair rolls, see what each would ask, and favour those that ask what the child needs.
import { diceFrom, type DiceSource, type Random } from "@/lib/engine/seeded";
import { factOf, rightAnswer, skillOf } from "@/lib/tutor/prompts";
import type { Learner } from "@/lib/tutor/learner";
import type { Counts } from "@/lib/tutor/level";
import { sum } from "@/lib/tutor/question";
import type { Skill } from "@/lib/tutor/skills";
import { botMove } from "./bot";
import { question } from "./question";
import { confirm, move, type SevensState } from "./turn";

/** How many fair rolls each practice roll is chosen from. */
const CANDIDATES = 64;
/** Success expected in a skill with no prompts yet, and on "none left". */
const USUAL_SUCCESS = 0.85;
/** A child's success rate starts as if from this many prompts at the usual rate, so that one early miss does not decide it. */
const PRIOR_PROMPTS = 2;
/** A skill needs practice when its success rate is below this. The shortfall is the size of the need. */
const WEAK_BELOW = 0.75;
/** The need added for a fact that was last missed. It is small, so that a weak skill outweighs one slip. */
const MISSED_FACT_NEED = 0.04;
/** The aim is for a child to get at least 70% right. This is a little higher because their rate is only an estimate. */
const LEAST_SUCCESS = 0.73;
const CATCH_UP = 3;
/** How strongly to favour useful rolls, strongest first. At a bias of b, the most useful roll is e^b times as likely as the least. */
const BIASES = [12, 8, 6, 4, 3, 2.5, 2, 1.5, 1, 0.5];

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

/** Each roll's weight under the strongest bias that still lets the child succeed often enough. Equal weights if none does. */
function weightsOf(candidates: Candidate[], learner: Learner): number[] {
  const total = (of: (asked: Asked, learner: Learner) => number): number[] =>
    candidates.map(({ prompts }) => sum(prompts.map((asked) => of(asked, learner))));
  const [counts, successes] = [total(() => 1), total(successOn)];
  const needs = total(needFor).map((need, index) => need / (counts[index] || 1));
  const [least, most] = [Math.min(...needs), Math.max(...needs)];
  const weighted = (weights: number[], values: number[]): number =>
    sum(weights.map((weight, index) => weight * (values[index] ?? 0)));
  const biased = BIASES.map((bias) =>
    needs.map((need) => Math.exp((bias * (need - least)) / (most - least || 1))),
  );
  return (
    biased.find(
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
