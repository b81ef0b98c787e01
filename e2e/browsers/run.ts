// Plays the main story in Firefox and WebKit. Arguments go to Playwright's runner, as in `-- --grep WebKit`.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { installFromDebian } from "@/tools/scripts/programs";

const PACKAGES = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth", "xdotool", "poppler-utils"];
const PROGRAMS = ["firefox-esr", "WebKitWebDriver", "xvfb-run", "xdotool", "pdftotext"];

const geckodriverHome = path.resolve("node_modules", ".cache", "geckodriver");
const folders = [...process.env.PATH!.split(path.delimiter), path.join(geckodriverHome, "bin")];
const find = (program: string): string | undefined =>
  folders.map((folder) => path.join(folder, program)).find((file) => fs.existsSync(file));

function giveUp(message: string): never {
  console.error(message);
  process.exit(1);
}

if (!PROGRAMS.every(find) && !installFromDebian(PACKAGES))
  giveUp(`These tests need Debian's ${PACKAGES.join(", ")}.`);

// Debian has no geckodriver.
if (!find("geckodriver")) {
  if (!find("micromamba")) giveUp("These tests need geckodriver on the PATH, or micromamba to fetch it.");
  const where = ["--prefix", geckodriverHome, "--channel", "conda-forge"];
  execFileSync("micromamba", ["create", "--quiet", "--yes", ...where, "geckodriver"], { stdio: "inherit" });
}

// WebKit has no headless mode, so it gets a screen that nobody sees.
const screen = ["--auto-servernum", "--server-args=-screen 0 1600x1000x24"];
const tests = [
  "node_modules/@playwright/test/cli.js",
  "test",
  "--config",
  "e2e/browsers/playwright.config.ts",
];
const { status } = spawnSync("xvfb-run", [...screen, process.execPath, ...tests, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, FIREFOX: find("firefox-esr"), GECKODRIVER: find("geckodriver") },
});
process.exit(status ?? 1);
