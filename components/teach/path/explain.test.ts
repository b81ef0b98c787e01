import { expect, test } from "vitest";
import type { Standing } from "@/lib/path/standing";
import { placeInWords } from "./explain";

const AT_FOUR = {
  stage: 4,
  reason: "placed",
  since: "2026-03-02",
  held: false,
  known: 5,
  needed: 8,
  total: 9,
  inHand: [],
  daysToStay: 0,
  finished: false,
} satisfies Standing;

const say = (standing: Standing | null, lastStage = 9) =>
  placeInWords({ name: "Ada", standing, firstStage: 3, lastStage });

test("one sentence says how a child came to their stage, and what is left", () => {
  expect(say(AT_FOUR)).toBe(
    "Ada was placed at stage 4 (Adding to 10) on Mar 2 by their first answers, and knows 5 of its 9 facts; 8 are needed to move on.",
  );
  expect(say({ ...AT_FOUR, reason: "movedOn" })).toContain("moved on to stage 4");
  expect(say({ ...AT_FOUR, reason: "movedBack" })).toContain("moved back to stage 4");
  expect(say(AT_FOUR, 4)).toContain("8 are needed to finish the path");
  expect(say({ ...AT_FOUR, known: 8, finished: true }, 4)).toContain("has finished their last stage");
});

test("a child who knows enough and has not moved on is explained", () => {
  const knowing = { ...AT_FOUR, known: 9 };
  expect(say({ ...knowing, held: true })).toMatch(/held at stage 4.*once the hold ends/);
  expect(say({ ...knowing, reason: "teacher", daysToStay: 3 })).toMatch(/by a teacher.*after 3 more days/);
});

test("a child with no stage has not started, or is being placed", () => {
  const placing = { stage: null, since: null, held: false, met: [1, 3], probing: 4 };
  expect(say(null)).toMatch(/has not started.*stage 3/);
  expect(say(placing)).toMatch(/still being placed: they have met stages 1 and 3, and .* stage 4/);
  expect(say({ ...placing, met: [], since: "2026-03-02" })).toContain("placed again, since Mar 2: they are");
});
