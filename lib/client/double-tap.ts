export const DOUBLE_PRESS_MS = 350;

let tappedAt = -Infinity;

/** The second half of a double tap lands on whichever button has just taken the first one's place. */
export function isSecondTap({ detail, timeStamp }: { detail: number; timeStamp: number }): boolean {
  const soon = timeStamp - tappedAt < DOUBLE_PRESS_MS;
  tappedAt = timeStamp;
  // `detail` counts a mouse's clicks, but not every touch screen's taps.
  return detail > 1 || (soon && matchMedia("(pointer: coarse)").matches);
}

interface Tap {
  detail: number;
  timeStamp: number;
  clientX: number;
  clientY: number;
}

/** About as long as the dice take to arrive, settle and be seen. */
const LOOK_MS = 1200;
const FINGER_PX = 48;

let rollTap: Tap | null = null;

/**
 * "None left" takes Roll's place, and is a whole answer in one tap. True of a finger that has stayed where it
 * rolled and taps again before its child can have looked at the dice.
 */
export function isStrayAnswer(action: string, { detail, timeStamp, clientX, clientY }: Tap): boolean {
  const stayed =
    rollTap !== null &&
    timeStamp - rollTap.timeStamp < LOOK_MS &&
    Math.hypot(clientX - rollTap.clientX, clientY - rollTap.clientY) < FINGER_PX;
  // A key's click has no `detail`, and no place.
  const rolls = detail > 0 && (action === "roll" || stayed);
  rollTap = rolls ? { detail, timeStamp, clientX, clientY } : null;
  return stayed && action === "noneLeft";
}
