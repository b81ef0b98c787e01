// Plain JavaScript with no imports from packages: on a fresh clone it runs before any is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} file @returns {string} empty when there is no such file */
function read(file) {
  const full = path.join(root, file);
  return fs.existsSync(full) ? fs.readFileSync(full, "utf8") : "";
}

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function installIfNeeded() {
  const { devDependencies } = JSON.parse(read("package.json"));
  // npm writes this file last, so an interrupted install is done again.
  const installed = JSON.parse(read("node_modules/.package-lock.json") || "{}").packages ?? {};
  const wanted = Object.entries(devDependencies);
  if (wanted.every(([name, version]) => installed[`node_modules/${name}`]?.version === version)) return;

  console.error("Installing Pipsum's packages. This needs the internet and takes a minute or two.");
  // No package needs its install script, and Prisma's would download an engine that Pipsum does not use.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-dry-run --loglevel=error", {
    cwd: root,
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) fail("The packages could not be installed, so check the connection and try again.");
}

function generateClientIfNeeded() {
  const stampFile = "lib/server/generated/schema.sha256";
  const schema = fs
    .readdirSync(path.join(root, "prisma"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".prisma"))
    .sort()
    .map((name) => read(path.join("prisma", name)));
  const stamp = createHash("sha256")
    .update([read("node_modules/prisma/package.json"), ...schema].join())
    .digest("hex");
  if (read(stampFile) === stamp) return;

  const { status, stderr } = spawnSync(process.execPath, ["node_modules/prisma/build/index.js", "generate"], {
    cwd: root,
    encoding: "utf8",
    // Naming any executable stops Prisma from downloading its schema engine, which `generate` never runs.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
  });
  if (status !== 0) fail(stderr);
  fs.writeFileSync(path.join(root, stampFile), stamp);
}

function makeReady() {
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" });
  installIfNeeded();
  generateClientIfNeeded();
}

/** Makes the checkout ready, then runs one of its TypeScript files in this process. @param {string} file */
export async function runSource(file) {
  makeReady();
  const { register } = await import("tsx/esm/api");
  register({ tsconfig: path.join(root, "tsconfig.json") });
  await import(pathToFileURL(path.join(root, file)).href);
}

/** Two folders deep, as `lib/cli/installation.ts` expects. */
const COMMAND_FILE = ".cache/cli/main.js";

/** Runs the `pipsum` command from a bundle: it may serve all day, and tsx would keep its compiler in memory that long. */
export async function runCommand() {
  makeReady();
  const esbuild = await import("esbuild");
  const { outputFiles } = await esbuild.build({
    ...{ absWorkingDir: root, entryPoints: ["lib/cli/main.ts"], write: false },
    ...{ bundle: true, packages: "external", platform: "node", format: "esm", target: "node20" },
  });
  await esbuild.stop();
  const file = path.join(root, COMMAND_FILE);
  if (read(COMMAND_FILE) !== outputFiles[0].text) {
    // Renamed into place, since another instance may be starting at the same moment.
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(`${file}.${process.pid}`, outputFiles[0].text);
    fs.renameSync(`${file}.${process.pid}`, file);
  }
  await import(pathToFileURL(file).href);
}
