import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { asMove, giveWay } from "./give-way";

it("lets slices through in order, with a move that comes meanwhile ahead of the rest", async () => {
  const done = [];
  const slices = [1, 2, 3].map((slice) => giveWay().then(() => done.push(slice)));
  await slices[0];
  await Promise.all([asMove(() => sleep(2).then(() => done.push("move"))), ...slices]);
  expect(done).toEqual([1, "move", 2, 3]);
});

it("goes on beside a move that does not end", async () => {
  expect(await asMove(() => giveWay().then(() => "drawn"))).toBe("drawn");
});
