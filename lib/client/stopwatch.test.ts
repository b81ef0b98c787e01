import { expect, it } from "vitest";
import { stopwatch } from "./stopwatch";

it("counts only the time in which nothing holds it, from its last restart", () => {
  let now = 0;
  const watch = stopwatch(() => now);
  const after = (ms: number, reason: string, held: boolean) => {
    now += ms;
    watch.hold(reason, held);
  };
  after(900, "voice", true);
  watch.restart();
  after(1500, "voice", false);
  expect(watch.read()).toBe(0);
  after(700.4, "hidden", true);
  after(5000, "paused", true);
  after(5000, "hidden", false);
  after(5000, "paused", false);
  now += 300;
  expect([watch.read(), watch.read()]).toEqual([1000, 1000]);
});
