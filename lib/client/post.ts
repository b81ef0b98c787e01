import { addressOf, type BodyOf, type Path, type ReplyOf, type RequestTo, type Route } from "./routes";

export type Reply<T> =
  | { ok: true; data: T }
  /** `status` is 0 when the server was not reached. */
  | { ok: false; status: number; code: string; error: string; details: Record<string, unknown> };

const UNREACHED = "Pipsum could not be reached. Check the connection and try again.";

/** Never throws. Prefer `send`, which checks the route and knows the type of its reply. */
export async function fetchJson(
  method: string,
  url: string,
  body?: unknown,
  timeoutMs = 60_000,
  headers: Record<string, string> = {},
): Promise<Reply<unknown>> {
  try {
    const response = await fetch(url, {
      method,
      headers: body === undefined ? headers : { ...headers, "content-type": "application/json" },
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    const data: unknown = await response.json();
    if (response.ok) return { ok: true, data };
    const { error, code, ...details } = data as { error: string; code: string };
    return { ok: false, status: response.status, code, error, details };
  } catch {
    return { ok: false, status: 0, code: "unreached", error: UNREACHED, details: {} };
  }
}

/** Calls one of our routes, as in `send("POST /api/classes/[classId]/pause", { classId, body: { paused } })`. */
export function send<R extends Route, Sent extends BodyOf<R>>(
  route: R,
  request: RequestTo<R, Sent>,
  timeoutMs?: number,
  headers?: Record<string, string>,
): Promise<Reply<ReplyOf<R>>> {
  const [method, path] = route.split(" ") as [string, Path];
  const reply = fetchJson(method, addressOf(path, request), request.body, timeoutMs, headers);
  return reply as Promise<Reply<ReplyOf<R>>>;
}

/** A `send` that adds an Idempotency-Key and reuses it for a retry, so that the server acts only once. */
export function keyedSender(): typeof send {
  let lastFailed: { asked: string; key: string } | undefined;
  return async (route, request, timeoutMs) => {
    const asked = JSON.stringify([route, request]);
    // Not `randomUUID`, which browsers lack on plain http.
    const key =
      lastFailed?.asked === asked ? lastFailed.key : crypto.getRandomValues(new Uint32Array(4)).join("-");
    const reply = await send(route, request, timeoutMs, { "idempotency-key": key });
    // The key is kept after a refusal too, such as "too many requests": an earlier try may still have worked.
    lastFailed = reply.ok ? undefined : { asked, key };
    return reply;
  };
}
