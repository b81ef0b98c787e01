import { isSamePlace, type Tap } from "./swallow-second-tap";

/** About as long as the dice take to arrive, settle and be seen. */
const LOOK_MS = 1200;

let rollTap: Tap | null = null;

/**
 * "None left" appears where Roll was, and one tap on it is a whole answer. True for a tap on it in the same spot as the
 * roll, before the child can have looked at the dice. That takes longer than the double tap that `swallowSecondTap` stops.
 */
export function isStrayAnswer(action: string, tap: Tap): boolean {
  const stayed = rollTap !== null && tap.timeStamp - rollTap.timeStamp < LOOK_MS && isSamePlace(tap, rollTap);
  // A click made with the keyboard has `detail` 0 and no position, so it is not remembered.
  rollTap = tap.detail > 0 && (action === "roll" || stayed) ? tap : null;
  return stayed && action === "noneLeft";
}
