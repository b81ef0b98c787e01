// Finds the earliest stage that a child has not met, from a few facts of a few stages.
import { pick, type Random } from "@/lib/engine/seeded";
import { stageOf, STAGES } from "@/lib/tutor/stages";
import type { PathChild } from "./child";
import { factsOfStage, followsFromRule } from "./fact-order";
import { daysAtStage } from "./recent-days";

/** How many must be right to meet a stage. The third miss ends the asking, and so does the second if none is right. */
const RIGHT_TO_MEET = { withNoMiss: 4, afterAMiss: 5 };
/** With this many right, the misses may have been slips. Meeting the operation's next stage then settles it. */
const RIGHT_FOR_NEARLY = 2;
/** Pips can be counted, so a right answer with them is worth half, and they alone never meet a stage. */
const MOST_FROM_PIPS = 2;
/** Stored work can cover a whole stage, and then a few misses are to be expected. */
const SHARE_OF_SLIPS = 0.25;
/** After this many days, a child with only one stage in doubt begins there. */
const DAYS_TO_BE_EXACT = 2;

type Showing = "right" | "rightWithPips" | "missed" | "nothing";

function showingOf({ facts, place, supports }: PathChild, fact: number): Showing {
  const memory = facts.get(fact);
  const from = place.since ?? "";
  if (!memory || memory.lastOn < from) return "nothing";
  if (memory.rightDays === 0) return (memory.missedOn ?? "") >= from ? "missed" : "nothing";
  if (supports.keepPips || (memory.numeralsOn !== null && memory.numeralsOn >= from)) return "right";
  return followsFromRule(fact) ? "nothing" : "rightWithPips";
}

type Verdict = "met" | "nearly" | "notMet" | "open";

function verdictOn(child: PathChild, stage: number): Verdict {
  const showings = factsOfStage(stage).map((fact) => showingOf(child, fact));
  const count = (showing: Showing): number => showings.filter((each) => each === showing).length;
  const [right, withPips, missed] = [count("right"), count("rightWithPips"), count("missed")];
  const mostMisses = right + withPips === 0 ? 1 : 2;
  if (missed > Math.max(mostMisses, SHARE_OF_SLIPS * (right + withPips + missed))) {
    return right + withPips >= RIGHT_FOR_NEARLY ? "nearly" : "notMet";
  }
  const needed = missed === 0 ? RIGHT_TO_MEET.withNoMiss : RIGHT_TO_MEET.afterAMiss;
  return right + Math.min(withPips / 2, MOST_FROM_PIPS) >= needed ? "met" : "open";
}

export interface Placement {
  /** Stages shown to be met, and the stages of the same operation before them. */
  met: number[];
  /** The stage to ask next. Null once the child can be placed. */
  probing: number | null;
  /** The earliest stage not met so far, or the last offered. */
  stage: number;
}

function laterOfOperation(stage: number, offered: number[]): number[] {
  return offered.filter((later) => later > stage && stageOf(later).operation === stageOf(stage).operation);
}

export function placementOf(child: PathChild): Placement {
  const { firstStage, lastStage } = child;
  const offered = STAGES.slice(0, lastStage).map(({ number }) => number);
  const verdicts = new Map(offered.map((stage) => [stage, verdictOn(child, stage)]));
  const is = (verdict: Verdict, stage: number): boolean => verdicts.get(stage) === verdict;
  const met = offered.filter(
    (stage) =>
      !is("notMet", stage) && [stage, ...laterOfOperation(stage, offered)].some((each) => is("met", each)),
  );
  const unmet = offered.filter((stage) => !met.includes(stage));
  const stage = unmet.find((each) => !is("open", each)) ?? lastStage;
  const open = unmet.filter((each) => each <= stage && is("open", each));

  const earliest = open[0] ?? stage;
  if (daysAtStage(child).length >= DAYS_TO_BE_EXACT && stage - earliest <= 1) {
    return { met, probing: null, stage: earliest };
  }
  // After the first stage, each verdict rules out about half of those that are left.
  const first = Math.min(firstStage, lastStage);
  const halfway = open.includes(first) ? first : open[Math.floor((open.length - 1) / 2)];
  const [next] = is("nearly", stage) ? laterOfOperation(stage, offered) : [];
  return { met, probing: halfway ?? (next && is("open", next) ? next : null), stage };
}

/** A fact that would tell more about the stage. There may be none until tomorrow, as a repeat tells nothing. */
export function probeOf(child: PathChild, stage: number, random: Random): number | undefined {
  const fresh = factsOfStage(stage).filter(
    (fact) =>
      child.facts.get(fact)?.lastOn !== child.today && !["right", "missed"].includes(showingOf(child, fact)),
  );
  const telling = fresh.filter((fact) => !followsFromRule(fact));
  return pick(telling.length > 0 ? telling : fresh, random);
}
