// A class's devices all ask for the same sign-in page. Next draws it once, and the others get a copy with their own nonce.
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import compression from "compression";
import { LRUCache } from "lru-cache";
import type { HeaderReader } from "../platform/http/body";
import { newPagePolicy } from "../platform/http/page-policy";
import { inTurn } from "./in-turn";
import { headersOf } from "./node-route";
import type { Shortcut } from "./shortcut";

interface Copy {
  nonce: string;
  headers: OutgoingHttpHeaders;
  html: string;
}

/** Short, since a copy holds children's names. */
const KEPT_MS = 60_000;

const compress = compression() as (...call: Parameters<Shortcut>) => void;

/** Resolves to all that was written, unless the caller left first. */
function recorded(response: ServerResponse): Promise<string | null> {
  const chunks: Buffer[] = [];
  for (const method of ["write", "end"] as const) {
    const send = response[method].bind(response) as (...values: unknown[]) => never;
    response[method] = (chunk: unknown, ...rest: unknown[]) => {
      if (typeof chunk === "string" || chunk instanceof Uint8Array) chunks.push(Buffer.from(chunk));
      return send(chunk, ...rest);
    };
  }
  return new Promise((resolve) =>
    response.once("close", () =>
      resolve(response.writableFinished ? Buffer.concat(chunks).toString() : null),
    ),
  );
}

function sendCopy(response: ServerResponse, copy: Copy): void {
  const nonce = newPagePolicy()["x-nonce"];
  for (const [name, value] of Object.entries(copy.headers))
    response.setHeader(name, String(value).replaceAll(copy.nonce, nonce));
  response.end(copy.html.replaceAll(copy.nonce, nonce));
}

/** `basisOf` gives all that the page rests on besides its address, or null if it is one person's own. */
export function withCopies(basisOf: (headers: HeaderReader) => Promise<object | null>): Shortcut {
  const copies = new LRUCache<string, Copy>({ max: 100, ttl: KEPT_MS, ttlAutopurge: true });
  return async (request, response, toNext) => {
    // Next's router asks for data, not a page. If the database is down, Next shows the error.
    const basis = request.headers.rsc ? null : await basisOf(headersOf(request)).catch(() => null);
    if (!basis) return inTurn(request, response, toNext);
    const key = JSON.stringify([request.url, basis]);
    const copy = copies.get(key);
    if (copy) return compress(request, response, () => sendCopy(response, copy));

    delete request.headers["accept-encoding"];
    const [html] = await Promise.all([recorded(response), inTurn(request, response, toNext)]);
    if (html && response.statusCode === 200)
      copies.set(key, { html, nonce: String(request.headers["x-nonce"]), headers: response.getHeaders() });
  };
}
