// Builds, packs, installs and serves Pipsum on each Node that it supports, or on those named.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { installNode } from "./programs";

const majors = process.argv.length > 2 ? process.argv.slice(2) : ["20", "22", "24"];
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-nodes-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));

const failed = majors.filter((major) => {
  installNode(path.join(folder, major), major);
  const env = {
    ...process.env,
    PATH: [path.join(folder, major, "bin"), process.env.PATH].join(path.delimiter),
  };
  return spawnSync("npm", ["run", "-s", "test:package"], { stdio: "inherit", env }).status !== 0;
});
console.log(
  failed.length > 0 ? `Failed on Node ${failed.join(", ")}.` : `Passed on Node ${majors.join(", ")}.`,
);
process.exitCode = failed.length > 0 ? 1 : 0;
