import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { Problem } from "../problem";
import { takeLock } from "../process/take-lock";

const STALE_MILLISECONDS = 5000;

export class FolderInUse extends Problem {
  constructor(folder: string) {
    super(`Another Pipsum is using the data folder ${folder}, so stop it or choose another DATA_DIR.`);
  }
}

/**
 * A holder that is suspended, or busy in a long query, lets its lock go stale. The system still accepts
 * connections on its port, and stops the moment that it dies.
 */
async function holderLives(holderFile: string): Promise<boolean> {
  try {
    const { pid, port } = JSON.parse(fs.readFileSync(holderFile, "utf8")) as { pid: number; port: number };
    process.kill(pid, 0);
    const probe = net.connect(port, "127.0.0.1");
    await once(probe, "connect");
    probe.destroy();
    return true;
  } catch {
    return false;
  }
}

/** Two processes in one PGlite folder corrupt it silently. Waits out the lock of one that crashed. */
export async function lockFolder(
  folder: string,
  onLost: (error: Error) => void,
): Promise<() => Promise<void>> {
  const holderFile = path.join(folder, "holder.json");
  if (await holderLives(holderFile)) throw new FolderInUse(folder);

  const release = await takeLock(path.join(folder, "lock"), {
    staleMilliseconds: STALE_MILLISECONDS,
    waitMilliseconds: STALE_MILLISECONDS + 2000,
    onLost,
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ELOCKED" ? new FolderInUse(folder) : error;
  });

  const beacon = net.createServer((socket) => socket.destroy()).unref();
  await once(beacon.listen(0, "127.0.0.1"), "listening");
  const { port } = beacon.address() as net.AddressInfo;
  fs.writeFileSync(holderFile, JSON.stringify({ pid: process.pid, port }));

  return async () => {
    beacon.close();
    fs.rmSync(holderFile, { force: true });
    await release();
  };
}
