// What a teacher is told: where a child is and why, and whether they need a look.
import { daysBetween, type Day } from "@/lib/calendar/days";
import { RECENT_DAYS, type PathChild, type Reason } from "./child";
import { factsOfStage, factsUpTo } from "./fact-order";
import { isKnown } from "./fact-state";
import { handOf, missesOf } from "./hand";
import { daysToStay, hasMet, KEEPS_MISSING, progressAt, settlePlace, type StageProgress } from "./place";
import { placementOf } from "./placement";
import { daysAtStage, rightLessThan, totalsOf } from "./recent-days";
import { provedOn, timesProved } from "./review";

export type Standing =
  | {
      stage: null;
      /** The day that the teacher asked to place the child again, if they did. */
      since: Day | null;
      held: boolean;
      /** The stages met so far, and the one being asked. */
      met: number[];
      probing: number;
    }
  | (StageProgress & {
      stage: number;
      reason: Reason;
      since: Day | null;
      held: boolean;
      /** The missed facts being worked on. */
      inHand: number[];
      /** Days of stones before the child can move on, however much of the stage they know. */
      daysToStay: number;
      /** The last stage offered is met. */
      finished: boolean;
    });

/** `days` are days on which the child took stones, and the other counts are over those days. */
export type Concern =
  | { kind: "guessing"; days: number; stones: number; right: number; hasty: number }
  | { kind: "keepsMissing"; days: number; stones: number; right: number }
  | ({
      kind: "noHeadway";
      days: number;
      newlyKnown: number;
      oftenMissed: number[];
      since: Day;
    } & StageProgress)
  | { kind: "movedBack"; stage: number; since: Day };

const CONCERN_DAYS = 3;
const FEWEST_FOR_CONCERN = 16;
const SHARE_OF_GUESSES = 1 / 3;
const MOVED_BACK_LATELY = 14;
const FEWEST_FOR_HEADWAY = 2;
/** A child who keeps learning and losing the same facts seems to make headway, but has this many that were missed this often. */
const OFTEN_MISSED = { facts: 3, times: 6, share: 1 / 3 };

const settled = (child: PathChild): PathChild => ({ ...child, place: settlePlace(child) });

export function standingOf(stored: PathChild): Standing {
  const child = settled(stored);
  const { stage, reason, since, held } = child.place;
  if (stage === null) {
    const placement = placementOf(child);
    return { stage, since, held, met: placement.met, probing: placement.probing ?? placement.stage };
  }
  return {
    stage,
    reason: reason ?? "placed",
    since,
    held,
    ...progressAt(child, stage),
    inHand: handOf(child.facts, factsUpTo(stage)),
    daysToStay: daysToStay(child),
    finished: stage === child.lastStage && hasMet(child, stage),
  };
}

function noHeadway(child: PathChild, stage: number, since: Day): Concern | null {
  // Today may be one of the recent days, and it is not counted.
  const days = daysAtStage(child).slice(1 - RECENT_DAYS);
  const [first] = days;
  if (!first || days.length < RECENT_DAYS - 1 || hasMet(child, stage)) return null;
  // The day on which a fact became known is not kept, but one proved lately and seldom is new.
  const newlyKnown = factsOfStage(stage).filter((fact) => {
    const memory = child.facts.get(fact);
    const times = memory ? timesProved(memory, child.supports) : 0;
    return times > 0 && times <= days.length / 2 && (provedOn(memory, child.supports) ?? "") >= first.day;
  }).length;
  const oftenMissed = factsOfStage(stage).filter((fact) => {
    const memory = child.facts.get(fact);
    if (!memory || isKnown(memory, child.supports)) return false;
    return missesOf(memory) >= Math.max(OFTEN_MISSED.times, OFTEN_MISSED.share * memory.asked);
  });
  return newlyKnown < FEWEST_FOR_HEADWAY || oftenMissed.length >= OFTEN_MISSED.facts
    ? { kind: "noHeadway", days: days.length, newlyKnown, oftenMissed, since, ...progressAt(child, stage) }
    : null;
}

/** The most pressing reason to look at this child, if there is one. */
export function concernOf(stored: PathChild): Concern | null {
  const child = settled(stored);
  const { stage, reason, since } = child.place;
  const latest = child.days.slice(-CONCERN_DAYS);
  const { days, stones, right, hasty } = totalsOf(latest);
  if (stones >= FEWEST_FOR_CONCERN && hasty >= SHARE_OF_GUESSES * stones) {
    return { kind: "guessing", days, stones, right, hasty };
  }
  if (stage === null || since === null) return null;
  if (reason === "movedBack" && daysBetween(since, child.today) < MOVED_BACK_LATELY) {
    return { kind: "movedBack", stage, since };
  }
  // Placement looks for misses, so its day is left out.
  const here = totalsOf(latest.filter(({ day }) => day > since));
  if (here.stones >= FEWEST_FOR_CONCERN && rightLessThan(KEEPS_MISSING, here)) {
    return { kind: "keepsMissing", days: here.days, stones: here.stones, right: here.right };
  }
  return noHeadway(child, stage, since);
}
