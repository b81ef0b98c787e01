import { randomBytes } from "node:crypto";
import { once } from "node:events";
import net from "node:net";
import type { PGlite } from "@electric-sql/pglite";

export interface ServedDatabase {
  url: string;
  close(): Promise<void>;
}

/** The type of the message that ends a statement. */
const SYNC = "S".charCodeAt(0);

/**
 * How many leading bytes are whole protocol messages: a type byte, then a length that counts itself. It stops after one
 * statement, so that the web server can use its reply while the next one runs.
 */
function wholeMessages(bytes: Buffer): number {
  let end = 0;
  while (end + 5 <= bytes.length) {
    const next = end + 1 + bytes.readUInt32BE(end + 1);
    if (next > bytes.length) break;
    if (bytes[end] === SYNC) return next;
    end = next;
  }
  return end;
}

async function answer(database: PGlite, socket: net.Socket, messages: Buffer): Promise<void> {
  const replies: Buffer[] = [];
  // Copied, because PGlite reuses the memory that it hands out.
  await database.execProtocolRawStream(messages, { onRawData: (data) => replies.push(Buffer.from(data)) });
  socket.write(Buffer.concat(replies));
}

async function runSession(database: PGlite, socket: net.Socket, startup: Buffer): Promise<void> {
  if (socket.destroyed) return;
  await answer(database, socket, startup);
  let unread: Buffer = Buffer.alloc(0);
  try {
    for await (const chunk of socket) {
      unread = Buffer.concat([unread, chunk as Buffer]);
      for (let end; (end = wholeMessages(unread)) > 0; unread = unread.subarray(end))
        await answer(database, socket, unread.subarray(0, end));
    }
  } catch (error) {
    const clientWentAway =
      error === socket.errored || (error as NodeJS.ErrnoException).code === "ERR_STREAM_PREMATURE_CLOSE";
    if (!clientWentAway) throw error;
  }
  await database.exec("ROLLBACK");
  await database.exec("DISCARD ALL");
}

/**
 * Lets `pg` connect to PGlite, which is a single PostgreSQL session. pglite-socket mixes connections
 * into that session and keeps a closed one's prepared statements; here each has it to itself, clean,
 * in turn. Only a client that knows the random user name in the URL is let in.
 */
export async function servePglite(
  database: PGlite,
  onCrash: (error: unknown) => void,
): Promise<ServedDatabase> {
  const key = randomBytes(24).toString("hex");
  const sockets = new Set<net.Socket>();
  let sessions = Promise.resolve();

  const server = net.createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
    socket.on("error", () => socket.destroy());
    socket.once("data", (startup) => {
      socket.pause();
      if (!startup.includes(key)) return void socket.destroy();
      sessions = sessions
        .then(() => runSession(database, socket, startup))
        .catch(onCrash)
        .finally(() => socket.destroy());
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `postgres://${key}@127.0.0.1:${(server.address() as net.AddressInfo).port}/postgres?sslmode=disable`,
    async close(): Promise<void> {
      server.close();
      for (const socket of sockets) socket.destroy();
      await sessions;
      await database.close();
    },
  };
}
