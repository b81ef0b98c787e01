/** The usual limit for a double click. */
const DOUBLE_TAP_MS = 500;

/**
 * Call it on a tap that changes the page. The second half of a double tap would land on whatever has taken the
 * button's place: its opposite, the next row's button, or a dialog's.
 */
export function swallowSecondTap(): void {
  const tappedAt = performance.now();
  const swallow = (event: MouseEvent): void => {
    // `detail` counts a mouse's clicks, but not every touch screen's taps. A key's click has none.
    const quickTouch = event.timeStamp - tappedAt < DOUBLE_TAP_MS && matchMedia("(pointer: coarse)").matches;
    if (event.detail > 1 || (event.detail === 1 && quickTouch)) {
      event.preventDefault();
      event.stopPropagation();
    } else removeEventListener("click", swallow, true);
  };
  addEventListener("click", swallow, true);
}
