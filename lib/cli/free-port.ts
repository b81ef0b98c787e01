import { once } from "node:events";
import net from "node:net";
import { Problem } from "@/lib/server/platform/problem";
import type { Settings } from "./settings";

type Place = Pick<Settings, "HOST" | "PORT">;

const PORTS_TRIED = 20;
/** Another program can listen on Pipsum's port at one of these addresses, and the teacher's browser would then reach it instead. */
const OWN_ADDRESSES = ["127.0.0.1", "::1", "::"];

/** The code of the error that listening there gives, or null. */
async function whyNotListen({ HOST, PORT }: Place): Promise<string | null> {
  const probe = net.createServer((socket) => socket.destroy());
  try {
    await once(probe.listen(PORT, HOST), "listening");
  } catch (error) {
    return (error as NodeJS.ErrnoException).code ?? "unknown";
  }
  await once(probe.close(), "close");
  return null;
}

export async function requireFreePort({ HOST, PORT }: Place): Promise<void> {
  const code = await whyNotListen({ HOST, PORT });
  if (code === "EADDRINUSE")
    throw new Problem(`Port ${PORT} is in use, so stop the program on it or choose another PORT.`);
  if (code === "EACCES")
    throw new Problem(`This account may not use port ${PORT}, so choose another PORT, above 1023.`);
  if (code) throw new Problem(`The setting HOST must be an address of this computer, and ${HOST} is not.`);
}

async function isTaken({ HOST, PORT }: Place): Promise<boolean> {
  for (const address of HOST === "0.0.0.0" ? [HOST, ...OWN_ADDRESSES] : [HOST]) {
    const code = await whyNotListen({ HOST: address, PORT });
    // Windows answers EACCES for ports that it has set aside.
    if (code === "EADDRINUSE" || code === "EACCES") return true;
  }
  return false;
}

/** Always counts up from the same port, so that the address on printed cards stays the same from day to day. */
export async function firstFreePort({ HOST, PORT }: Place): Promise<number> {
  for (let port = PORT; port < PORT + PORTS_TRIED; port++) {
    if (!(await isTaken({ HOST, PORT: port }))) return port;
  }
  throw new Problem(
    `Ports ${PORT} to ${PORT + PORTS_TRIED - 1} are all in use, so restart the computer or choose a PORT.`,
  );
}
