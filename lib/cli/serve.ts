import { once } from "node:events";
import { disconnect } from "@/lib/server/db";
import { Problem } from "@/lib/server/problem";
import { findAddresses, requireFreePort, type Addresses } from "./addresses";
import { buildIfNeeded } from "./build";
import { isCheckout } from "./installation";
import { openDatabase, prepareDatabase } from "./open-database";
import type { Settings } from "./settings";
import { becomesHealthy, spawnWebServer } from "./web-server";

export type Mode = "start" | "dev" | "demo";

async function signInLines(mode: Mode, addresses: Addresses): Promise<string[]> {
  return [];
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
  await requireFreePort(settings);
  if (isCheckout && mode !== "dev") await buildIfNeeded();
  const addresses = findAddresses(settings);
  Object.assign(process.env, {
    PIPSUM_ADDRESS: addresses.classroom ?? addresses.thisComputer,
    PIPSUM_DEMO: mode === "demo" ? "1" : "",
  });

  const database = await openDatabase(settings);
  try {
    await prepareDatabase(database.url, settings);
    // From here on the web server has the embedded database's one connection.
    const signIns = await signInLines(mode, addresses).finally(disconnect);

    const server = spawnWebServer(settings, mode === "dev" ? "dev" : "start");
    const ended = once(server, "exit");
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => server.kill("SIGTERM"));
    if (await becomesHealthy(server, addresses.thisComputer))
      console.log(banner(settings, addresses, signIns));
    await ended;
    if (!server.killed) throw new Problem("The web server stopped unexpectedly, so start Pipsum again.");
  } finally {
    await database.close();
  }
}
