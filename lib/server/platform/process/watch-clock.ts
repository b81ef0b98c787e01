const CHECK_MS = 1000;

/** performance.now() never goes back, so this falls only when the clock is set back. */
const clockOffset = (): number => Date.now() - performance.now();

export function whenClockGoesBack(react: () => void): void {
  let last = clockOffset();
  setInterval(() => {
    const offset = clockOffset();
    if (offset < last - CHECK_MS) react();
    last = offset;
  }, CHECK_MS).unref();
}
