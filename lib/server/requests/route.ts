import type { ZodType } from "zod";
import { actorFrom, type Actor } from "../accounts/actor";
import { DEFAULT_BODY_BYTES, readJson } from "../platform/http/body";
import { oncePerKey } from "./idempotency";
import { failureReply, jsonReply, type JsonReply } from "../platform/http/json-reply";
import { refuseCrossSite } from "../platform/http/origin";
import { limitRate } from "../platform/http/rate-limit";
import { signedOut } from "../platform/http/refusal";

export type Handler<P> = (request: Request, context: { params: Promise<P> }) => Promise<Response>;

const responseOf = ({ body, ...init }: JsonReply): Response => new Response(body, init);

/** A route that needs no sign-in. What the handler returns is sent as JSON, unless it is a `Response`. */
export function openRoute<P = object>(
  handle: (call: { request: Request; params: P }) => Promise<unknown>,
): Handler<P> {
  return async (request, context) => {
    try {
      if (request.method !== "GET") refuseCrossSite(request.headers);
      const result = await handle({ request, params: await context.params });
      return result instanceof Response ? result : responseOf(jsonReply(result ?? {}));
    } catch (error) {
      return responseOf(failureReply(error));
    }
  };
}

interface Call<P> {
  actor: Actor;
  request: Request;
  params: P;
}

function withActor<P>(handle: (call: Call<P>) => Promise<unknown>): Handler<P> {
  return openRoute<P>(async ({ request, params }) => {
    const actor = await actorFrom(request.headers);
    if (!actor) throw signedOut();
    await limitRate(actor.id);
    return handle({ actor, request, params });
  });
}

/** A route for someone signed in that reads no body. */
export function signedInRoute<P = object>(handle: (call: Call<P>) => Promise<unknown>): Handler<P> {
  return withActor<P>((call) => oncePerKey(call, null, () => handle(call)));
}

/** A route for someone signed in, with a JSON body. */
export function jsonRoute<Input, P = object>(
  schema: ZodType<Input>,
  handle: (call: Call<P> & { input: Input }) => Promise<unknown>,
  maxBytes: number = DEFAULT_BODY_BYTES,
): Handler<P> {
  return withActor<P>(async (call) => {
    const input = await readJson(call.request, schema, maxBytes);
    return oncePerKey(call, input, () => handle({ ...call, input }));
  });
}
