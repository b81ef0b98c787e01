import { expect, it } from "vitest";
import { concernOf } from "@/lib/path/standing";
import { readPaths } from "../path/read-path";
import { db } from "../platform/db";
import { replayTable } from "../play/replay-table";
import { SUM_ASKED } from "../play/total-sums";
import { useTestDatabase } from "../testing/database";
import { seedDemoSchool } from "./seed-demo-school";

useTestDatabase();

it("seeds once, with varied children whose games replay and whose totals match their prompts", async () => {
  const lines = await seedDemoSchool();
  expect(await seedDemoSchool()).toEqual(lines);
  expect(await db().class.count()).toBe(4);
  expect((await db().enrollment.count()) - (await db().student.count())).toBe(4);

  const [{ asked }] = await db().$queryRaw`SELECT ${SUM_ASKED}::int AS asked FROM "DailyTotal"`;
  expect(asked).toBe(await db().prompt.count({ where: { counted: true } }));

  const places = await db().pathPlace.findMany();
  const paths = [
    ...(
      await readPaths(
        places.map(({ studentId }) => studentId),
        new Date(),
      )
    ).values(),
  ];
  expect(new Set(places.map(({ stage }) => stage)).size).toBeGreaterThan(3);
  expect(paths.map((path) => concernOf(path)?.kind)).toContain("guessing");

  const shares = await db()
    .$queryRaw`SELECT avg("firstTry"::int)::float AS share FROM "Prompt" GROUP BY "studentId" ORDER BY 1`;
  expect(shares[0].share).toBeLessThan(0.65);
  expect(shares.at(-1).share).toBeGreaterThan(0.9);

  for (const table of await db().table.findMany({ take: 20, orderBy: { id: "asc" } })) {
    expect((await replayTable(table)).at(-1).state).toEqual(table.state);
  }
}, 420_000);
