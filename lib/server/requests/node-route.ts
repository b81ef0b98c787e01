import type { IncomingMessage, ServerResponse } from "node:http";
import type { ZodType } from "zod";
import { readJson, type HeaderReader, type Incoming } from "../platform/http/body";
import { failureReply, jsonReply } from "../platform/http/json-reply";
import { refuseCrossSite } from "../platform/http/origin";
import SECURITY_HEADERS from "../platform/http/security-headers.json";
import type { Typed } from "./route";

/** Node's own request, with the ids from its path where Next puts them. */
type NodeRequest = IncomingMessage & { query: Partial<Record<string, string | string[]>> };

export type NodeHandler = (request: NodeRequest, response: ServerResponse) => Promise<void>;

interface NodeCall<Input> {
  request: Incoming;
  params: NodeRequest["query"];
  /** Reads the body. Call it after checking the sign-in. */
  readInput: () => Promise<Input>;
}

export function headersOf(request: IncomingMessage): HeaderReader {
  return { get: (name) => request.headers[name]?.toString() ?? null };
}

function incoming(request: NodeRequest): Incoming {
  return {
    headers: headersOf(request),
    // Giving up on a body that is too large must leave the connection open for the refusal.
    body: { values: () => request.iterator({ destroyOnReturn: false }) },
  };
}

/**
 * `openRoute` for a POST under `pages/api`. There Next hands over Node's own request and response, without
 * the web streams around them that cost a route handler more than a move's own work.
 */
export function nodePostRoute<Input, Body, Reply>(
  schema: ZodType<Input, Body>,
  maxBytes: number,
  handle: (call: NodeCall<Input>) => Promise<Reply>,
): NodeHandler & Typed<Body, Reply> {
  const run = async (raw: NodeRequest): Promise<unknown> => {
    const request = incoming(raw);
    refuseCrossSite(request.headers);
    return handle({ request, params: raw.query, readInput: () => readJson(request, schema, maxBytes) });
  };
  return async (request, response) => {
    if (request.method !== "POST") {
      response.writeHead(request.method === "OPTIONS" ? 204 : 405, { allow: "OPTIONS, POST" }).end();
      return;
    }
    const { status, headers, body } = await run(request).then(jsonReply, failureReply);
    // no-transform keeps Next from compressing a reply that fits in a packet or two as it is.
    response
      .writeHead(status, { ...SECURITY_HEADERS, ...headers, "cache-control": "no-store, no-transform" })
      .end(body);
  };
}
