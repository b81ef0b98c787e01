export const DOUBLE_PRESS_MS = 350;

let tappedAt = -Infinity;

/** The second half of a double tap lands on whichever button has just taken the first one's place. */
export function isSecondTap({ detail, timeStamp }: { detail: number; timeStamp: number }): boolean {
  const soon = timeStamp - tappedAt < DOUBLE_PRESS_MS;
  tappedAt = timeStamp;
  // `detail` counts a mouse's clicks, but not every touch screen's taps.
  return detail > 1 || (soon && matchMedia("(pointer: coarse)").matches);
}
