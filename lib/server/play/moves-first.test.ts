import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { asMove } from "@/lib/pacing/give-way";
import { afterMoves } from "./moves-first";

beforeEach(() => void vi.stubEnv("PIPSUM_EMBEDDED", "1"));
afterEach(() => void vi.unstubAllEnvs());

const tick = () => new Promise((resolve) => setImmediate(resolve));

it("runs a report's queries one at a time, after the move under way", async () => {
  const order = [];
  const work = (name) => async () => {
    order.push(`${name} starts`);
    await tick();
    order.push(`${name} ends`);
  };
  await Promise.all([afterMoves(work("sums")), afterMoves(work("export")), asMove(work("move"))]);
  expect(order).toEqual([
    "move starts",
    "move ends",
    "sums starts",
    "sums ends",
    "export starts",
    "export ends",
  ]);
});

it("goes on after a query that fails, and beside a move that does not end", async () => {
  await expect(afterMoves(() => Promise.reject(new Error("failed")))).rejects.toThrow("failed");
  expect(await asMove(() => afterMoves(async () => "done"))).toBe("done");
});
