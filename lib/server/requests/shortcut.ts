// Next's routing costs more than a child's move does, so commands are taken off the HTTP server before Next sees them.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { RequestListener, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { commandRoute } from "./command-route";

const COMMANDS = /^\/api\/tables\/([\da-f-]{36})\/commands$/;
const REQUEST_BEGINS = "http.server.request.start";

function divertCommands(server: Server): void {
  const others = server.listeners("request") as RequestListener[];
  server.removeAllListeners("request").on("request", (request, response) => {
    const tableId = request.method === "POST" && COMMANDS.exec(request.url ?? "")?.[1];
    if (tableId) void commandRoute(Object.assign(request, { query: { tableId } }), response);
    else for (const listener of others) listener(request, response);
  });
}

/** Next does not hand out its server, but Node names it at each request. Until the first, Next routes to the same handler. */
export function openShortcut(port: number): void {
  const onRequest = (message: unknown): void => {
    const { server } = message as { server: Server };
    if ((server.address() as AddressInfo | null)?.port !== port) return;
    // Not at once: Node is still going through the channel's subscribers.
    queueMicrotask(() => unsubscribe(REQUEST_BEGINS, onRequest) && divertCommands(server));
  };
  subscribe(REQUEST_BEGINS, onRequest);
}
