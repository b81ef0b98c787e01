// Installs Pipsum in an empty folder, as a school would, and runs the main browser tests against that copy.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { program } from "commander";
import { sizeInMegabytes } from "./files";

const MOST_MEGABYTES = 150;

program
  .option("--git", "install the last commit from a git URL, not from a tarball")
  .argument("[tests...]", "arguments for Playwright")
  .allowUnknownOption()
  .parse();
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-package-"));

function tarball(): string {
  execFileSync("npm", ["pack", "--loglevel=error", "--pack-destination", folder], { stdio: "inherit" });
  return path.join(folder, fs.readdirSync(folder)[0]!);
}

try {
  const source = program.opts().git ? `git+${pathToFileURL(process.cwd())}` : tarball();
  execFileSync("npm", ["install", "--prefix", folder, "--loglevel=error", source], {
    cwd: folder,
    stdio: "inherit",
  });

  const megabytes = sizeInMegabytes(path.join(folder, "node_modules"));
  console.log(`Installed with Node ${process.versions.node}, Pipsum takes ${megabytes} MB.`);
  assert.ok(megabytes < MOST_MEGABYTES, `The package must stay under ${MOST_MEGABYTES} MB.`);

  const command = path.join(folder, "node_modules", ".bin", "pipsum");
  const help = execFileSync(command, ["--help"], { cwd: folder, encoding: "utf8" });
  for (const name of ["start", "open", "demo", "backup", "restore", "reset-password"])
    assert.match(help, new RegExp(`^  ${name} `, "m"));

  const tests = program.args.length > 0 ? program.args : ["--grep", "@package"];
  const { status } = spawnSync("npm", ["run", "-s", "test:e2e", "--", ...tests], {
    stdio: "inherit",
    env: { ...process.env, PIPSUM_SUITE: "package", PIPSUM_UNDER_TEST: command },
  });
  process.exitCode = status ?? 1;
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
