// Next's routing costs more than most of a child's requests do, so those are taken off the HTTP server before Next sees them.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { failureReply } from "../platform/http/json-reply";
import { invalid } from "../platform/http/refusal";
import SECURITY_HEADERS from "../platform/http/security-headers.json";
import type { NodeHandler } from "./node-route";
import { responseOf, type Handler } from "./route";

export type Shortcut = (...call: [...Parameters<NodeHandler>, toNext: () => void]) => Promise<void>;

/** By method and path, as in "GET /api/tables/:tableId". A last "?" allows a query. Whatever matches none goes on to Next. */
export type Shortcuts = Record<string, Shortcut>;

const REQUEST_BEGINS = "http.server.request.start";

/** Serves a handler from the `app` folder. `fixed` are the params that its shortcut's path spells out. */
export function fromApp<P>(handler: Handler<P>, fixed: object = {}): NodeHandler {
  return (incoming, outgoing) => {
    const params = Promise.resolve({ ...incoming.query, ...fixed } as P);
    const answer = async (request: Request): Promise<Response> => {
      const response = await handler(request, { params });
      if (!outgoing.destroyed) return response;
      // The caller has gone, and nothing else would end an event stream.
      await response.body?.cancel();
      return new Response();
    };
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) outgoing.setHeader(name, value);
    return getRequestListener(answer, {
      overrideGlobalObjects: false,
      errorHandler: () => responseOf(failureReply(invalid("The request's host name is not readable."))),
    })(incoming, outgoing);
  };
}

function patternOf(route: string): RegExp {
  return new RegExp(`^${route.replace(/\?$/, "(\\?.*)?").replace(/:(\w+)/g, "(?<$1>[\\da-f-]{36})")}$`);
}

function divert(server: Server, shortcuts: Shortcuts): void {
  const routes = Object.entries(shortcuts).map(([route, handler]) => ({
    pattern: patternOf(route),
    handler,
  }));
  const others = server.listeners("request") as RequestListener[];
  server.removeAllListeners("request").on("request", (request: IncomingMessage, response: ServerResponse) => {
    const toNext = (): void => others.forEach((listener) => listener(request, response));
    // `proxy.ts` trusts it, so it must not come from the caller.
    delete request.headers["x-nonce"];
    const asked = `${request.method} ${request.url}`;
    for (const { pattern, handler } of routes) {
      const match = pattern.exec(asked);
      if (match)
        return void handler(Object.assign(request, { query: { ...match.groups } }), response, toNext);
    }
    toNext();
  });
}

/** Next does not hand out its server, but Node names it at each request. Until the first, Next routes to the same handlers. */
export function openShortcuts(port: number, shortcuts: Shortcuts): void {
  const onRequest = (message: unknown): void => {
    const { server } = message as { server: Server };
    if ((server.address() as AddressInfo | null)?.port !== port) return;
    // Not at once: Node is still going through the channel's subscribers.
    queueMicrotask(() => unsubscribe(REQUEST_BEGINS, onRequest) && divert(server, shortcuts));
  };
  subscribe(REQUEST_BEGINS, onRequest);
}
