import { afterEach, expect, test, vi } from "vitest";
import { keyedSender } from "./post";

afterEach(() => vi.unstubAllGlobals());

test("a request keeps its key until it has worked, and a changed or later one gets its own", async () => {
  const keys: string[] = [];
  const replies = [null, 502, 429, 200, 200, null, 200];
  vi.stubGlobal("fetch", async (_url: string, { headers }: { headers: Record<string, string> }) => {
    keys.push(headers["idempotency-key"]);
    const status = replies.shift();
    if (!status) throw new TypeError("Failed to fetch");
    return Response.json({}, { status });
  });
  const send = keyedSender();
  for (const games of [1, 1, 1, 1, 1, 1, 2]) {
    await send("POST /api/classes/[classId]/assignments", { classId: "c", body: { games } });
  }
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 0, 0, 4, 5, 6]);
});
