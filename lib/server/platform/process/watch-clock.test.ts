import { expect, onTestFinished, test, vi } from "vitest";
import { whenClockGoesBack } from "./watch-clock";

test("each setting back of the clock is noticed once, and a jump forward is not", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const react = vi.fn();
  whenClockGoesBack(react);
  const noticed = [0, 3_600_000, -60_000, 0, -86_400_000].map((shift) => {
    vi.setSystemTime(Date.now() + shift);
    vi.advanceTimersByTime(5000);
    return react.mock.calls.length;
  });
  expect(noticed).toEqual([0, 0, 1, 1, 2]);
});
