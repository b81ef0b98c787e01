import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addressOf } from "./routes";

test("each path is listed with the file that Next serves it from", () => {
  const source = readFileSync("lib/client/route-files.ts", "utf8");
  const listed = [...source.matchAll(/"(\/api[^"]*)":[^"]*"@\/([^"]*)"/g)];
  expect(listed).toHaveLength(source.split("import(").length - 1);
  for (const [, path, file] of listed) expect([`app${path}/route`, `pages${path}`]).toContain(file);
});

test("an address has each of its ids in place", () => {
  const ids = { teacherId: "t", classId: "c" };
  expect(addressOf("/api/classes/[classId]/teachers/[teacherId]", ids)).toBe("/api/classes/c/teachers/t");
});
