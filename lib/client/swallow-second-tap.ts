/** The usual limit for a double click. */
const DOUBLE_TAP_MS = 500;
const FINGER_PX = 48;

export type Tap = Pick<MouseEvent, "detail" | "timeStamp" | "clientX" | "clientY">;

export function isSamePlace(one: Tap, other: Tap): boolean {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < FINGER_PX;
}

/**
 * Call it on a tap that changes the page. The second half of a double tap would land on whatever has taken the
 * button's place: its opposite, a key of the keypad, the next row's button, or a dialog's. Given the `first` tap,
 * it lets a quick touch somewhere else through.
 */
export function swallowSecondTap(first?: Tap): void {
  let tappedAt = first?.timeStamp ?? performance.now();
  const swallow = (event: MouseEvent): void => {
    // `detail` is 2 for a double click and 0 for a key. Some touch screens always give 1, so taps are also timed.
    const quickTouch = event.timeStamp - tappedAt < DOUBLE_TAP_MS && matchMedia("(pointer: coarse)").matches;
    if (event.detail > 1 || (event.detail === 1 && quickTouch && (!first || isSamePlace(first, event)))) {
      tappedAt = event.timeStamp;
      event.preventDefault();
      event.stopPropagation();
    } else removeEventListener("click", swallow, true);
  };
  addEventListener("click", swallow, true);
}
