import { once } from "node:events";
import { issueSetupLink } from "@/lib/server/accounts/issue-setup-link";
import { disconnect } from "@/lib/server/platform/db";
import { seedDemoSchool } from "@/lib/server/demo/seed-demo-school";
import { findAddresses, type Addresses } from "@/lib/server/platform/http/find-addresses";
import { Problem } from "@/lib/server/platform/problem";
import { banner } from "./banner";
import { buildIfNeeded } from "./build";
import { firstFreePort, requireFreePort } from "./free-port";
import { isCheckout, root } from "./installation";
import { prepareDatabase, withDatabase } from "./open-database";
import type { Settings } from "./settings";
import { askToStop, becomesHealthy, spawnWebServer } from "./web-server";

export type Mode = "start" | "dev" | "demo";

interface ServeOptions {
  /** "next" moves to a free port when the one in the settings is taken. */
  ifPortTaken?: "refuse" | "next";
  /** Called with the page to open: the link that makes the first account, or else the teacher's page. */
  onReady?: (firstPage: string) => Promise<void>;
}

async function welcome(
  settings: Settings,
  mode: Mode,
  addresses: Addresses,
): Promise<{ lines: string[]; firstPage: string }> {
  const address = settings.PUBLIC_URL ?? addresses.thisComputer;
  const teachersPage = `${address}/teach`;
  if (mode === "demo") {
    const signIns = (await seedDemoSchool(console.log)).map((line) => `  ${line}`);
    return { lines: ["This is a made-up school. Sign in as:", ...signIns], firstPage: teachersPage };
  }
  const link = await issueSetupLink();
  if (!link) return { lines: [], firstPage: teachersPage };
  const lines = ["Open this link to make the first teacher account. It works once:", `  ${address}${link}`];
  return { lines, firstPage: address + link };
}

function portNote(wanted: number, got: number): string[] {
  if (wanted === got) return [];
  return [
    `Another program is using port ${wanted}, so Pipsum is on port ${got}.`,
    `Cards and bookmarks that end in :${wanted} work again once Pipsum is started with that program closed.`,
  ];
}

function onStop(stop: () => void): void {
  // Closing the console window sends SIGHUP, and Ctrl+Break on Windows sends SIGBREAK.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(signal, stop);
  // npm passes a signal only to the shell that it runs a script in, and some shells die without passing it on.
  if (!process.env.npm_lifecycle_script?.includes("pipsum")) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop(), 500).unref();
}

/** Runs until a signal asks it to stop. */
export async function serve(
  wanted: Settings,
  mode: Mode,
  { ifPortTaken = "refuse", onReady }: ServeOptions = {},
): Promise<void> {
  // The server's code looks for `messages/` in the working directory.
  process.chdir(root);
  // A closed console must not end the launcher before it has closed the database.
  process.stdout.on("error", () => {});
  if (ifPortTaken === "refuse") await requireFreePort(wanted);
  if (isCheckout && mode !== "dev") await buildIfNeeded();
  Object.assign(process.env, {
    PIPSUM_ADDRESS: wanted.PUBLIC_URL ?? "",
    PIPSUM_DEMO: mode === "demo" ? "1" : "",
  });

  await withDatabase(wanted, async (url) => {
    const settings = ifPortTaken === "next" ? { ...wanted, PORT: await firstFreePort(wanted) } : wanted;
    const addresses = findAddresses(settings);
    await prepareDatabase(url, settings);
    // From here on the web server has the embedded database's one connection.
    const { lines, firstPage } = await welcome(settings, mode, addresses).finally(disconnect);

    const server = spawnWebServer(settings, mode === "dev" ? "dev" : "start");
    const ended = once(server, "exit");
    let askedToStop = false;
    onStop(() => {
      askedToStop = true;
      askToStop(server);
    });
    if (await becomesHealthy(server, addresses.thisComputer)) {
      console.log(banner(settings, addresses, [portNote(wanted.PORT, settings.PORT), lines]));
      await onReady?.(firstPage);
    }
    await ended;
    if (!askedToStop) throw new Problem("The web server stopped unexpectedly, so start Pipsum again.");
  });
  console.log("Pipsum has stopped.");
}
