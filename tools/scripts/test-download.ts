// Makes a download and uses it as a teacher would: on this Linux computer, or on Windows' Node under Wine.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { program } from "commander";
import { installFromDebian, installNode } from "./programs";

const flags = program
  .option("--windows", "test the Windows download, under Wine")
  .option("--node <file>", "the Node to put in it (default: this one, or conda-forge's for Windows)")
  .option("--no-build", "use what the last `npm pack` or `npm run bundle` left in dist")
  .parse()
  .opts<{ windows?: boolean; node?: string; build: boolean }>();
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-download-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));

function nodeForWindows(): string {
  installNode(path.join(folder, "node"), "22", "win-64");
  return path.join(folder, "node", "node.exe");
}

function run(script: string, args: string[], env = {}): void {
  const { status } = spawnSync(process.execPath, ["tools/scripts/run.js", script, ...args], {
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(1);
}

if (flags.windows) installFromDebian(["wine", "wine64", "unzip"]);
const node = flags.node ?? (flags.windows ? nodeForWindows() : process.execPath);
const out = path.join(folder, "out");
const platform = flags.windows ? "win32" : "linux";
run("tools/scripts/bundle.ts", [
  "--platform",
  platform,
  "--node",
  node,
  "--out",
  out,
  ...(flags.build ? [] : ["--no-build"]),
]);
run("tools/scripts/test-e2e.ts", ["--config", "e2e/download/playwright.config.ts"], {
  PIPSUM_ARCHIVE: path.join(out, fs.readdirSync(out)[0]!),
});
