import type { ZodType } from "zod";
import { actorFrom, type Actor } from "../accounts/actor";
import { DEFAULT_BODY_BYTES, readJson } from "../platform/http/body";
import { oncePerKey } from "./idempotency";
import { failureReply, jsonReply, type JsonReply } from "../platform/http/json-reply";
import { refuseCrossSite } from "../platform/http/origin";
import { limitRate } from "../platform/http/rate-limit";
import { signedOut } from "../platform/http/refusal";

/** What a route takes and gives. `types` has no value: it lets the browser's code read them (`lib/client/routes.ts`). */
export interface Typed<Body, Reply> {
  types?: { body: Body; reply: Reply };
}

/** A route with ids in its path names them with `satisfies Handler<{ classId: string }>`, which keeps its other types. */
export interface Handler<P, Body = unknown, Reply = unknown> extends Typed<Body, Reply> {
  (request: Request, context: { params: Promise<P> }): Promise<Response>;
}

interface OpenCall<P> {
  request: Request;
  params: P;
  /** Takes a `Set-Cookie` line for a JSON reply. */
  setCookie: (line: string) => void;
}

interface Call<P> extends OpenCall<P> {
  actor: Actor;
}

export const responseOf = ({ body, ...init }: JsonReply): Response => new Response(body, init);

/** Sends what `handle` returns as JSON, unless it is a `Response`, and sends what it throws as a failure. */
function route<P, Body, Reply>(handle: (call: OpenCall<P>) => Promise<unknown>): Handler<P, Body, Reply> {
  return async (request, context) => {
    try {
      if (request.method !== "GET") refuseCrossSite(request.headers);
      const cookies: string[] = [];
      const result = await handle({
        request,
        params: await context.params,
        setCookie: (line) => cookies.push(line),
      });
      if (result instanceof Response) return result;
      const response = responseOf(jsonReply(result ?? {}));
      for (const line of cookies) response.headers.append("set-cookie", line);
      return response;
    } catch (error) {
      return responseOf(failureReply(error));
    }
  };
}

function withActor<P, Body, Reply>(handle: (call: Call<P>) => Promise<unknown>): Handler<P, Body, Reply> {
  return route(async (call) => {
    const actor = await actorFrom(call.request.headers);
    if (!actor) throw signedOut();
    await limitRate(actor.id);
    return handle({ ...call, actor });
  });
}

/** A route that needs no sign-in and reads no body. */
export function openRoute<Reply, P = object>(
  handle: (call: OpenCall<P>) => Promise<Reply>,
): Handler<P, object, Reply> {
  return route(handle);
}

/** A route that needs no sign-in, with a JSON body. */
export function openJsonRoute<Input, Body, Reply>(
  schema: ZodType<Input, Body>,
  maxBytes: number,
  handle: (call: OpenCall<object> & { input: Input }) => Promise<Reply>,
): Handler<object, Body, Reply> {
  return route(async (call) => handle({ ...call, input: await readJson(call.request, schema, maxBytes) }));
}

/** A route for someone signed in that reads no body. */
export function signedInRoute<Reply, P = object>(
  handle: (call: Call<P>) => Promise<Reply>,
): Handler<P, object, Reply> {
  return withActor((call) => oncePerKey(call, null, () => handle(call)));
}

/** A route for someone signed in, with a JSON body. `admit` refuses a caller before a large body is read. */
export function jsonRoute<Input, Body, Reply, P = object>(
  schema: ZodType<Input, Body>,
  handle: (call: Call<P> & { input: Input }) => Promise<Reply>,
  maxBytes: number = DEFAULT_BODY_BYTES,
  admit?: (actor: Actor) => unknown,
): Handler<P, Body, Reply> {
  return withActor(async (call) => {
    admit?.(call.actor);
    const input = await readJson(call.request, schema, maxBytes);
    return oncePerKey(call, input, () => handle({ ...call, input }));
  });
}
