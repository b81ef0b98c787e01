// Finds the earliest stage that a child has not met, from a few facts of a few stages.
import { pick, type Random } from "@/lib/engine/seeded";
import { stageOf, STAGES } from "@/lib/tutor/stages";
import type { PathChild } from "./child";
import { factsOfStage, followsFromRule } from "./fact-order";

/** How many must be right to meet a stage, after no miss, one miss and two. */
const RIGHT_TO_MEET = [4, 5, 6];
/** Pips can be counted, so a right answer with them is worth half, and they alone never meet a stage. */
const MOST_FROM_PIPS = 2;
/** Stored work can cover a whole stage, and then a few misses are to be expected. */
const SHARE_OF_SLIPS = 0.2;

type Showing = "right" | "rightWithPips" | "missed" | "nothing";

function showingOf({ facts, place, supports }: PathChild, fact: number): Showing {
  const memory = facts.get(fact);
  const from = place.since ?? "";
  if (!memory || memory.lastOn < from) return "nothing";
  if (memory.rightDays === 0) return (memory.missedOn ?? "") >= from ? "missed" : "nothing";
  if (supports.keepPips || (memory.numeralsOn !== null && memory.numeralsOn >= from)) return "right";
  return followsFromRule(fact) ? "nothing" : "rightWithPips";
}

/** Null while more of the stage must be asked. */
function meets(child: PathChild, stage: number): boolean | null {
  const showings = factsOfStage(stage).map((fact) => showingOf(child, fact));
  const count = (showing: Showing): number => showings.filter((each) => each === showing).length;
  const [right, withPips, missed] = [count("right"), count("rightWithPips"), count("missed")];
  const mostMisses = right + withPips <= 1 ? 1 : 2;
  if (missed > Math.max(mostMisses, SHARE_OF_SLIPS * (right + withPips + missed))) return false;
  const needed = RIGHT_TO_MEET[missed] ?? Math.max(...RIGHT_TO_MEET);
  return right + Math.min(withPips / 2, MOST_FROM_PIPS) >= needed ? true : null;
}

export interface Placement {
  /** Stages shown to be met, and the stages of the same operation before them. */
  met: number[];
  /** The stage to ask next. Null once the child can be placed. */
  probing: number | null;
  /** The earliest stage not met so far, or the last offered. */
  stage: number;
}

export function placementOf(child: PathChild): Placement {
  const offered = STAGES.slice(0, child.lastStage).map(({ number }) => number);
  const verdicts = new Map(offered.map((stage) => [stage, meets(child, stage)]));
  const notMet = offered.find((stage) => verdicts.get(stage) === false);
  const shown = offered.filter((stage) => verdicts.get(stage));
  const met = offered.filter(
    (stage) =>
      verdicts.get(stage) !== false &&
      shown.some((later) => later >= stage && stageOf(later).operation === stageOf(stage).operation),
  );
  const open = offered.filter((stage) => stage < (notMet ?? Infinity) && !met.includes(stage));
  // After the first stage, each verdict rules out about half of those that are left.
  const first = Math.min(child.firstStage, child.lastStage);
  const probing = open.includes(first) ? first : open[Math.floor((open.length - 1) / 2)];
  return { met, probing: probing ?? null, stage: notMet ?? child.lastStage };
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
