import { once } from "node:events";
import net from "node:net";
import { Problem } from "@/lib/server/problem";
import type { Settings } from "./settings";

export async function requireFreePort({ HOST, PORT }: Pick<Settings, "HOST" | "PORT">): Promise<void> {
  const probe = net.createServer((socket) => socket.destroy());
  try {
    await once(probe.listen(PORT, HOST), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new Problem(`Port ${PORT} is in use, so stop the program on it or choose another PORT.`);
    if (code === "EACCES")
      throw new Problem(`This account may not use port ${PORT}, so choose a PORT above 1023.`);
    throw new Problem(`The setting HOST must be an address of this computer, and ${HOST} is not.`);
  }
  await once(probe.close(), "close");
}
