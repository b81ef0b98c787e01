import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Prisma } from "../generated/client";

test("the privacy page lists exactly the fields that are stored", () => {
  const rows = readFileSync("docs/technicians/privacy.md", "utf8").matchAll(/^\| `(\w+)` +\|([^|]+)\|/gm);
  const listed = [...rows].flatMap(([, model, fields]) =>
    fields.match(/\w+/g)!.map((field) => `${model}.${field}`),
  );
  const stored = Object.values(Prisma.ModelName).flatMap((model) =>
    Object.keys(Prisma[`${model}ScalarFieldEnum`]).map((field) => `${model}.${field}`),
  );
  expect(listed.sort()).toEqual(stored.sort());
});
