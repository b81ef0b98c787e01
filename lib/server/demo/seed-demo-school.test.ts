import { expect, it } from "vitest";
import { db } from "../platform/db";
import { replayTable } from "../play/replay-table";
import { useTestDatabase } from "../testing/database";
import { seedDemoSchool } from "./seed-demo-school";

useTestDatabase();

it("seeds once, with varied children whose games replay and whose totals match their prompts", async () => {
  const lines = await seedDemoSchool();
  expect(await seedDemoSchool()).toEqual(lines);
  expect(await db().class.count()).toBe(2);

  const { _sum } = await db().dailyTotal.aggregate({
    _sum: { addingAsked: true, findingAsked: true, rulesAsked: true },
  });
  expect(_sum.addingAsked + _sum.findingAsked + _sum.rulesAsked).toBe(
    await db().prompt.count({ where: { counted: true } }),
  );

  const shares = await db()
    .$queryRaw`SELECT avg("firstTry"::int)::float AS share FROM "Prompt" GROUP BY "studentId" ORDER BY 1`;
  expect(shares[0].share).toBeLessThan(0.65);
  expect(shares.at(-1).share).toBeGreaterThan(0.9);

  for (const table of await db().table.findMany({ take: 20, orderBy: { id: "asc" } })) {
    expect((await replayTable(table)).at(-1).state).toEqual(table.state);
  }
}, 180_000);
