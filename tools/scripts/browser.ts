import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { installFromDebian } from "./programs";

const NAMES = [
  // Without the browser's own windows, it takes about half the processor time.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

/** BROWSER_PATH, else Chrome or Chromium on PATH, else one that Playwright has downloaded. */
export function findBrowser(): string | undefined {
  if (process.env.BROWSER_PATH) return process.env.BROWSER_PATH;
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [...onPath, chromium.executablePath()].find((file) => fs.existsSync(file));
}

export function installBrowserIfNeeded(): void {
  if (findBrowser() || installFromDebian(["chromium-headless-shell"])) return;
  console.log("No Chrome or Chromium was found. Downloading Playwright's Chromium.");
  if (spawnSync("npx playwright install chromium", { shell: true, stdio: "inherit" }).status !== 0) {
    throw new Error("The browser tests need Chrome or Chromium. Install one, or name it in BROWSER_PATH.");
  }
}
