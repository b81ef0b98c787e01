import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readMigrations } from "@/lib/server/platform/database/migrations";
import { scripts } from "@/package.json";

test("no npm script sets a variable in a way that Windows cannot run", () => {
  expect(Object.values(scripts).filter((line) => /(^|[;&|] *)\w+=/.test(line))).toEqual([]);
});

test("migrations checked out with CRLF read the same, and so keep their checksums", () => {
  const checkout = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-"));
  onTestFinished(() => fs.rmSync(checkout, { recursive: true }));
  const migrations = readMigrations(".");
  for (const { name, sql } of migrations) {
    const folder = path.join(checkout, "prisma", "migrations", name);
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, "migration.sql"), sql.replaceAll("\n", "\r\n"));
  }
  expect(readMigrations(checkout)).toEqual(migrations);
});
