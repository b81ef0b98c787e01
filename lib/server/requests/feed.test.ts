import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { publish } from "../platform/topics";
import { firstValue, takeFirstValue } from "./feed";

beforeEach(() => void vi.stubEnv("PIPSUM_EMBEDDED", "1"));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const actor = { role: "student", id: "ana", sessionId: "first", classId: "2b", classIds: ["2b"] };
const feed = { actor, name: "home", topics: ["table:one"], load: async () => "shown" };

it("hands a page's value to that sign-in's stream of the same feed, once", async () => {
  expect(await firstValue(feed)).toBe("shown");
  expect(takeFirstValue({ ...feed, actor: { ...actor, sessionId: "second" } })).toBeUndefined();
  expect(takeFirstValue({ ...feed, name: "other" })).toBeUndefined();
  expect([takeFirstValue(feed), takeFirstValue(feed)]).toEqual(["shown", undefined]);
});

it.each(["student:ana", "class:2b", "table:one"])(
  "forgets it when %s changes, also while it loads",
  async (topic) => {
    await firstValue(feed);
    await publish(topic);
    expect(takeFirstValue(feed)).toBeUndefined();
    await firstValue({ ...feed, load: () => publish(topic).then(feed.load) });
    expect(takeFirstValue(feed)).toBeUndefined();
  },
);

it("forgets it after five seconds, and keeps nothing of a refusal", async () => {
  vi.useFakeTimers();
  await firstValue(feed);
  vi.advanceTimersByTime(5000);
  expect(takeFirstValue(feed)).toBeUndefined();
  await expect(firstValue({ ...feed, load: () => Promise.reject(new Error("refused")) })).rejects.toThrow(
    "refused",
  );
  expect(takeFirstValue(feed)).toBeUndefined();
});
