// Placing a child, moving on and moving back.
import { daysBetween } from "@/lib/calendar/days";
import { stageOf } from "@/lib/tutor/stages";
import { NOT_PLACED, type PathChild, type Place, type Reason } from "./child";
import { isKnown } from "./fact-state";
import { placementOf } from "./placement";
import { daysAtStage, rightLessThan, totalsOf } from "./recent-days";

const SHARE_TO_MOVE_ON = 0.85;
/**
 * Days of stones at a stage before moving on, however much of it is known. What was known long ago is asked
 * again in that time, so placing again and a teacher's move are not undone at once.
 */
const LEAST_DAYS: Record<Reason, number> = { movedOn: 1, placed: 2, movedBack: 5, teacher: 5 };
const DAYS_TO_MOVE_BACK = 5;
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

export function daysToStay(child: PathChild): number {
  return Math.max(0, LEAST_DAYS[child.place.reason ?? "placed"] - daysAtStage(child).length);
}

function mustMoveBack(child: PathChild): boolean {
  const latest = totalsOf(daysAtStage(child).slice(-DAYS_TO_MOVE_BACK));
  return latest.days === DAYS_TO_MOVE_BACK && rightLessThan(KEEPS_MISSING, latest);
}

/** Where the child belongs now. It is `child.place` itself when nothing changes, and settling twice changes nothing more. */
export function settlePlace(child: PathChild): Place {
  const { place, lastStage, today } = child;
  const moveTo = (stage: number, reason: Reason): Place => ({ ...place, stage, reason, since: today });

  if (place.stage === null) {
    const { probing, stage } = placementOf(child);
    return probing === null ? moveTo(stage, "placed") : place;
  }
  if (place.stage > lastStage) return moveTo(lastStage, "teacher");
  if (place.held || daysToStay(child) > 0) return place;
  if (place.stage < lastStage && hasMet(child, place.stage)) return moveTo(place.stage + 1, "movedOn");
  return place.stage > 1 && mustMoveBack(child) ? moveTo(place.stage - 1, "movedBack") : place;
}

/** Longer than any holiday but the summer. */
export const LONG_BREAK_DAYS = 42;

/** A child who comes back after a long break is placed again, unless a teacher holds them or has moved them lately. */
export function placeOnReturn({ place, days, today }: PathChild): Place {
  const [lastHere] = [days.at(-1)?.day, place.since]
    .filter((day) => typeof day === "string")
    .sort()
    .reverse();
  const wasAway = days.length > 0 && lastHere !== undefined && daysBetween(lastHere, today) > LONG_BREAK_DAYS;
  return wasAway && !place.held ? { ...NOT_PLACED, since: today } : place;
}
