import { isSamePlace, type Tap } from "./swallow-second-tap";

/** About as long as the dice take to arrive, settle and be seen. */
const LOOK_MS = 1200;

let rollTap: Tap | null = null;

/**
 * "None left" takes Roll's place, and is a whole answer in one tap. True of a finger that has stayed where it
 * rolled and taps again before its child can have looked at the dice, which takes longer than a double tap.
 */
export function isStrayAnswer(action: string, tap: Tap): boolean {
  const stayed = rollTap !== null && tap.timeStamp - rollTap.timeStamp < LOOK_MS && isSamePlace(tap, rollTap);
  // A key's click has no `detail`, and no place.
  rollTap = tap.detail > 0 && (action === "roll" || stayed) ? tap : null;
  return stayed && action === "noneLeft";
}
