// Placing a child, moving on and moving back.
import { stageOf } from "@/lib/tutor/stages";
import type { PathChild, Place, Reason } from "./child";
import { isKnown } from "./fact-state";
import { placementOf } from "./placement";
import { daysAtStage, rightLessThan, totalsOf } from "./recent-days";

const SHARE_TO_MOVE_ON = 0.85;
/** Days of stones at a stage before a child is moved back from it, or moved on after being sent there. */
export const DAYS_TO_SETTLE = 5;
/** A child with less than this share right on the first try keeps missing. */
export const KEEPS_MISSING = 0.6;

export interface StageProgress {
  known: number;
  /** How many must be known to move on. */
  needed: number;
  /** How many facts the stage has. */
  total: number;
}

export function progressAt(child: Pick<PathChild, "facts" | "supports">, stage: number): StageProgress {
  const { facts } = stageOf(stage);
  return {
    known: facts.filter((fact) => isKnown(child.facts.get(fact), child.supports)).length,
    needed: Math.round(SHARE_TO_MOVE_ON * facts.length),
    total: facts.length,
  };
}

export function hasMet(child: Pick<PathChild, "facts" | "supports">, stage: number): boolean {
  const { known, needed } = progressAt(child, stage);
  return known >= needed;
}

/** Days of stones that the child must still spend at a stage that they were sent to, however much of it they know. */
export function daysToStay(child: PathChild): number {
  const sent = child.place.reason === "teacher" || child.place.reason === "movedBack";
  return sent ? Math.max(0, DAYS_TO_SETTLE - daysAtStage(child).length) : 0;
}

function mustMoveBack(child: PathChild): boolean {
  const latest = totalsOf(daysAtStage(child).slice(-DAYS_TO_SETTLE));
  return latest.days === DAYS_TO_SETTLE && rightLessThan(KEEPS_MISSING, latest);
}

/** Where the child belongs now. It is `child.place` itself when nothing changes, and settling twice changes nothing more. */
export function settlePlace(child: PathChild): Place {
  const { place, lastStage, today } = child;
  const moveTo = (stage: number, reason: Reason): Place => ({ ...place, stage, reason, since: today });
  const firstNotMet = (from: number): number =>
    from < lastStage && hasMet(child, from) ? firstNotMet(from + 1) : from;

  if (place.stage === null) {
    const { probing, stage } = placementOf(child);
    return probing === null ? moveTo(firstNotMet(stage), "placed") : place;
  }
  if (place.stage > lastStage) return moveTo(lastStage, "teacher");
  if (place.held || daysToStay(child) > 0) return place;
  const onward = firstNotMet(place.stage);
  if (onward > place.stage) return moveTo(onward, "movedOn");
  return place.stage > 1 && mustMoveBack(child) ? moveTo(place.stage - 1, "movedBack") : place;
}
