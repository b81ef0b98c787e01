import { spawn, type ChildProcess } from "node:child_process";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isCheckout, nextCommand, root } from "./installation";
import type { Settings } from "./settings";

/** How a running instance shows in PostgreSQL's list of connections. */
export const CONNECTION_NAME = "pipsum";

export function spawnWebServer(
  { HOST, PORT, DATA_DIR, BACKUPS_KEPT }: Settings,
  command: "start" | "dev",
): ChildProcess {
  const args = isCheckout
    ? [nextCommand, command, "--hostname", HOST, "--port", String(PORT)]
    : [path.join(root, "dist", "web", "server.js")];
  return spawn(process.execPath, args, {
    cwd: root,
    // The server ends when its standard input closes, which it does however this process dies.
    // Its standard output is only Next's greeting, which names an address that no device can use.
    stdio: ["pipe", command === "dev" ? "inherit" : "ignore", "inherit"],
    env: {
      ...process.env,
      NODE_ENV: command === "dev" ? "development" : "production",
      NEXT_TELEMETRY_DISABLED: "1",
      HOST,
      HOSTNAME: HOST,
      PORT: String(PORT),
      DATA_DIR,
      BACKUPS_KEPT: String(BACKUPS_KEPT),
      PGAPPNAME: CONNECTION_NAME,
      PIPSUM_LAUNCHED: "1",
      // With either set, next-auth would send every device to that one address.
      AUTH_URL: undefined,
      NEXTAUTH_URL: undefined,
    },
  });
}

/** False if the server ended first. */
export async function becomesHealthy(server: ChildProcess, address: string): Promise<boolean> {
  while (server.exitCode === null && server.signalCode === null) {
    const response = await fetch(`${address}/api/health`).catch(() => null);
    if (response?.ok) return true;
    await sleep(100);
  }
  return false;
}
