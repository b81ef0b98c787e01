import { once } from "node:events";
import { issueSetupLink } from "@/lib/server/accounts/issue-setup-link";
import { disconnect } from "@/lib/server/db";
import { seedDemoSchool } from "@/lib/server/demo/seed-demo-school";
import { findAddresses, type Addresses } from "@/lib/server/http/find-addresses";
import { Problem } from "@/lib/server/problem";
import { buildIfNeeded } from "./build";
import { requireFreePort } from "./free-port";
import { isCheckout, root } from "./installation";
import { prepareDatabase, withDatabase } from "./open-database";
import type { Settings } from "./settings";
import { becomesHealthy, spawnWebServer } from "./web-server";

export type Mode = "start" | "dev" | "demo";

async function signInLines(settings: Settings, mode: Mode, addresses: Addresses): Promise<string[]> {
  if (mode === "demo") {
    const lines = await seedDemoSchool(console.log);
    return ["This is a made-up school. Sign in as:", ...lines.map((line) => `  ${line}`)];
  }
  const link = await issueSetupLink();
  if (!link) return [];
  const address = settings.PUBLIC_URL ?? addresses.thisComputer;
  return ["Open this link to make the first teacher account. It works once:", `  ${address}${link}`];
}

function onStop(stop: () => void): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  // npm passes a signal only to the shell that it runs a script in, and some shells die without passing it on.
  if (!process.env.npm_lifecycle_script?.includes("pipsum")) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop(), 500).unref();
}

function banner(settings: Settings, addresses: Addresses, signIns: string[]): string {
  return [
    "",
    "Pipsum is ready.",
    "",
    `  On this computer:     ${addresses.thisComputer}`,
    `  On students' devices: ${addresses.classroom ?? "none, as Pipsum is not on a network"}`,
    `  Data is kept in:      ${settings.DATABASE_URL ? "PostgreSQL" : settings.DATA_DIR}`,
    "",
    ...(signIns.length > 0 ? [...signIns, ""] : []),
    "Keep this window open while the class plays. Press Ctrl+C to stop.",
    "",
  ].join("\n");
}

/** Runs until a signal asks it to stop. */
export async function serve(settings: Settings, mode: Mode): Promise<void> {
  // The server's code finds its messages from here.
  process.chdir(root);
  await requireFreePort(settings);
  if (isCheckout && mode !== "dev") await buildIfNeeded();
  const addresses = findAddresses(settings);
  Object.assign(process.env, {
    PIPSUM_ADDRESS: settings.PUBLIC_URL ?? "",
    PIPSUM_DEMO: mode === "demo" ? "1" : "",
  });

  await withDatabase(settings, async (url) => {
    await prepareDatabase(url, settings);
    // From here on the web server has the embedded database's one connection.
    const signIns = await signInLines(settings, mode, addresses).finally(disconnect);

    const server = spawnWebServer(settings, mode === "dev" ? "dev" : "start");
    const ended = once(server, "exit");
    onStop(() => server.kill("SIGTERM"));
    if (await becomesHealthy(server, addresses.thisComputer))
      console.log(banner(settings, addresses, signIns));
    await ended;
    if (!server.killed) throw new Problem("The web server stopped unexpectedly, so start Pipsum again.");
  });
  console.log("Pipsum has stopped.");
}
