import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, it } from "vitest";

const folder = mkdtempSync(path.join(tmpdir(), "pipsum-roster-"));
afterAll(() => rmSync(folder, { recursive: true }));

const file = path.join(folder, "class list.csv");
writeFileSync(
  file,
  Buffer.from("First,Last,ID,Role\nRenée,Vega,007,student\nAl,Ash,1,teacher\nWren,,,student", "latin1"),
);

const roster = (...flags) => rosterOf(file, ...flags);
const rosterOf = (...words) =>
  spawnSync(process.execPath, ["tools/scripts/run.js", "tools/scripts/roster.ts", ...words], {
    encoding: "utf8",
  });

it("prints students with tabs, and notes on stderr", { timeout: 60_000 }, () => {
  expect(roster("--encoding", "windows-1252")).toMatchObject({
    status: 0,
    stdout: "Renée\tVega\t007\nWren\t\t\n",
    stderr: "Line 3 skipped, listed as teacher. Al Ash\n",
  });
});

it("prints a file of users with no roles only when told that all are students", { timeout: 60_000 }, () => {
  const users = path.join(folder, "users.csv");
  writeFileSync(users, "sourcedId,username,givenName,familyName\n7,wren@school.example,Wren,Fox");
  expect(rosterOf(users)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/no Role/) });
  expect(rosterOf(users, "--all-students")).toMatchObject({ status: 0, stdout: "Wren\tFox\t7\n" });
});

it("exits 1 on a refusal and prints no student", { timeout: 60_000 }, () => {
  expect(roster()).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/not UTF-8.*--encoding/),
  });
});
