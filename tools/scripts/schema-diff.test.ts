import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, test } from "vitest";

test("a change to the schema fails the check until its migration is written", () => {
  const project = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-"));
  fs.cpSync("prisma", path.join(project, "prisma"), { recursive: true });
  fs.writeFileSync(path.join(project, "prisma/models/extra.prisma"), "model Sticker {\n  id Int @id\n}\n");
  const migration = (argument) =>
    execFileSync(
      process.execPath,
      [path.resolve("tools/scripts/run.js"), "tools/scripts/migration.ts", argument],
      {
        cwd: project,
        encoding: "utf8",
        stdio: "pipe",
      },
    );

  expect(() => migration("--check")).toThrow('CREATE TABLE "Sticker"');
  expect(migration("add-stickers")).toMatch(/\d{14}_add_stickers/);
  expect(migration("--check")).toContain("match the schema");
  fs.rmSync(project, { recursive: true });
}, 180_000);
