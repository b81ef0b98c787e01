import { spawn, type ChildProcess } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isCheckout, nextCommand, root } from "./installation";
import type { Settings } from "./settings";

/** How a running instance shows in PostgreSQL's list of connections. */
export const CONNECTION_NAME = "pipsum";

/** In megabytes, twice Node's usual. Most of what a page allocates is then gone before it would have to be copied. */
const NEW_OBJECTS_ROOM = "--max-semi-space-size=32";

const IS_WINDOWS = process.platform === "win32";

export function spawnWebServer(
  { HOST, PORT, DATA_DIR, BACKUPS_KEPT }: Settings,
  command: "start" | "dev",
): ChildProcess {
  const args = isCheckout
    ? [nextCommand, command, "--hostname", HOST, "--port", String(PORT)]
    : [path.join(root, "dist", "web", "server.js")];
  const server = spawn(process.execPath, [NEW_OBJECTS_ROOM, ...args], {
    cwd: root,
    // The server ends when its standard input closes, which it does however this process dies.
    // Its standard output is only Next's greeting, which names an address that no device can use.
    stdio: ["pipe", command === "dev" ? "inherit" : "ignore", IS_WINDOWS ? "pipe" : "inherit"],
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
  // While text is selected in a Windows console, writing to it blocks. A file stream waits on another
  // thread, so a teacher who clicks in the window does not freeze the class.
  server.stderr?.pipe(fs.createWriteStream("", { fd: 2, autoClose: false }).on("error", () => {}));
  // The server may already have exited when we ask it to stop.
  server.stdin?.on("error", () => {});
  return server;
}

/** Stops the server through its standard input. On Windows a signal would kill it in the middle of a request. */
export function askToStop(server: ChildProcess): void {
  server.stdin?.write("stop\n");
}

/** Not `fetch`, which sets a TCP option that Wine lacks, so the Windows download could not be tested. */
function isHealthy(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    http
      .get(`${address}/api/health`, { agent: false }, (reply) => resolve(reply.resume().statusCode === 200))
      .on("error", () => resolve(false));
  });
}

/** False if the server ended first. */
export async function becomesHealthy(server: ChildProcess, address: string): Promise<boolean> {
  while (server.exitCode === null && server.signalCode === null) {
    if (await isHealthy(address)) return true;
    await sleep(100);
  }
  return false;
}
