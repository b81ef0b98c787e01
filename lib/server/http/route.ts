import type { ZodType } from "zod";
import { actorFrom, type Actor } from "../accounts/actor";
import { logError } from "../log";
import { DEFAULT_BODY_BYTES, readJson } from "./body";
import { refuseCrossSite } from "./origin";
import { limitRate } from "./rate-limit";
import { isRefusal, signedOut } from "./refusal";

export type Handler<P> = (request: Request, context: { params: Promise<P> }) => Promise<Response>;

// Not `Response.json`: with a length given, the reply needs no closing chunk, which is a system call saved.
function json(value: unknown, status = 200): Response {
  const body = JSON.stringify(value);
  const length = String(Buffer.byteLength(body));
  const headers = {
    "content-type": "application/json",
    "content-length": length,
    "cache-control": "no-store",
  };
  return new Response(body, { status, headers });
}

function failure(error: unknown): Response {
  if (isRefusal(error)) {
    const body = { error: error.message, code: error.code, ...error.details };
    return json(body, error.status);
  }
  logError("request failed", error);
  const body = { error: "Something went wrong on the server. Please try again.", code: "serverError" };
  return json(body, 500);
}

/** A route that needs no sign-in. What the handler returns is sent as JSON, unless it is a `Response`. */
export function openRoute<P = object>(
  handle: (call: { request: Request; params: P }) => Promise<unknown>,
): Handler<P> {
  return async (request, context) => {
    try {
      if (request.method !== "GET") refuseCrossSite(request.headers);
      const result = await handle({ request, params: await context.params });
      return result instanceof Response ? result : json(result ?? {});
    } catch (error) {
      return failure(error);
    }
  };
}

interface Call<P> {
  actor: Actor;
  request: Request;
  params: P;
}

/** A route for someone signed in that reads no JSON body: a GET, a download, an upload. */
export function signedInRoute<P = object>(handle: (call: Call<P>) => Promise<unknown>): Handler<P> {
  return openRoute<P>(async ({ request, params }) => {
    const actor = await actorFrom(request.headers);
    if (!actor) throw signedOut();
    await limitRate(actor.id);
    return handle({ actor, request, params });
  });
}

/** A route for someone signed in, with a JSON body. */
export function jsonRoute<Input, P = object>(
  schema: ZodType<Input>,
  handle: (call: Call<P> & { input: Input }) => Promise<unknown>,
  maxBytes: number = DEFAULT_BODY_BYTES,
): Handler<P> {
  return signedInRoute<P>(async (call) =>
    handle({ ...call, input: await readJson(call.request, schema, maxBytes) }),
  );
}
