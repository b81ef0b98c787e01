import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { Problem } from "@/lib/server/platform/problem";
import { takeLock } from "@/lib/server/platform/process/take-lock";
import { nextCommand, root } from "./installation";

const SOURCE_FOLDERS = ["app", "components", "lib", "messages", "pages", "public"];
const SOURCE_FILES = [
  "package-lock.json",
  "next.config.mjs",
  "postcss.config.mjs",
  "instrumentation.ts",
  "proxy.ts",
  "shortcuts.ts",
];
const NOT_BUILT = /\.test\.tsx?$|^lib[/\\](cli|server[/\\](testing|backup[/\\]fixtures))[/\\]/;
const STAMP_FILE = path.join(root, ".next", "sources.sha256");

function hashSources(): string {
  const inFolders = SOURCE_FOLDERS.filter((folder) => fs.existsSync(path.join(root, folder))).flatMap(
    (folder) =>
      fs
        .readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" })
        .map((name) => path.join(folder, name)),
  );
  const hash = createHash("sha256");
  for (const name of [...SOURCE_FILES, ...inFolders].filter((name) => !NOT_BUILT.test(name)).sort()) {
    const file = path.join(root, name);
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(name).update(fs.readFileSync(file));
  }
  return hash.digest("hex");
}

function isBuilt(): boolean {
  return fs.existsSync(STAMP_FILE) && fs.readFileSync(STAMP_FILE, "utf8") === hashSources();
}

async function runStep(args: string[], env: Record<string, string>): Promise<void> {
  const step = spawn(process.execPath, args, {
    cwd: root,
    stdio: ["ignore", "inherit", "inherit"],
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1", ...env },
  });
  const [code] = await once(step, "exit");
  if (code !== 0) throw new Problem("The build failed, for the reason given above.");
}

export async function build(env: Record<string, string> = {}): Promise<void> {
  const stamp = hashSources();
  fs.rmSync(STAMP_FILE, { force: true });
  await runStep([nextCommand, "build"], env);
  await runStep(["tools/scripts/run.js", "tools/scripts/bundle-reader.ts"], env);
  fs.writeFileSync(STAMP_FILE, stamp);
}

export async function buildIfNeeded(): Promise<void> {
  if (isBuilt()) return;
  // Instances that start together from one checkout build it once.
  const release = await takeLock(path.join(root, "node_modules", ".pipsum-build.lock"), {
    staleMilliseconds: 20_000,
    waitMilliseconds: 30 * 60_000,
  });
  try {
    if (isBuilt()) return;
    console.log("Building Pipsum. This takes a minute or two, and only happens after it has changed.");
    await build();
  } finally {
    await release();
  }
}
