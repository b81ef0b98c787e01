import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { FolderInUse } from "@/lib/server/platform/database/lock-folder";
import { askServer } from "@/lib/server/background/channel";
import { serve } from "./serve";
import type { Settings } from "./settings";

/** A first start on a slow laptop, with a virus scanner reading every file, can take this long. */
const SECONDS_TO_WAIT = 180;

/** Windows gets `start`, because schools often block PowerShell. Its first quoted argument is a window title. */
const BROWSER_COMMANDS: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: ["cmd", "/c", "start", ""],
  darwin: ["open"],
};

async function showInBrowser(address: string): Promise<void> {
  const [command, ...args] = BROWSER_COMMANDS[process.platform] ?? ["xdg-open"];
  // Detached, so that the browser outlives this window.
  const opener = spawn(command!, [...args, address], { detached: true, stdio: "ignore", windowsHide: true });
  opener.unref();
  await once(opener, "spawn").catch(() => console.log(`No browser could be started, so open ${address}`));
}

/** Runs when the teacher double-clicks Pipsum: starts it, unless it is already running, and opens it in the browser. */
export async function openPipsum(settings: Settings): Promise<void> {
  console.log("Starting Pipsum. Your browser opens when it is ready.");
  // Try the next port only if PORT is unset and the database is embedded. With PostgreSQL, each double-click would
  // start another instance.
  const ifPortTaken = process.env.PORT || settings.DATABASE_URL ? "refuse" : "next";
  for (let waited = 0; ; waited++) {
    const page = await askServer(settings.DATA_DIR, "firstPage", "").then(text, () => null);
    if (page) {
      console.log(`Pipsum is already running, at ${page}`);
      return showInBrowser(page);
    }
    try {
      return await serve(settings, "start", { ifPortTaken, onReady: showInBrowser });
    } catch (error) {
      // Wait for the process that has the data folder: it may be a server that is still starting, or a backup that will end.
      if (!(error instanceof FolderInUse) || waited === SECONDS_TO_WAIT) throw error;
      await sleep(1000);
    }
  }
}
