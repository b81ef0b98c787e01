export type Reply<T> =
  | { ok: true; data: T }
  /** `status` is 0 when the server was not reached. */
  | { ok: false; status: number; code: string; error: string; details: Record<string, unknown> };

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

const UNREACHED = "Pipsum could not be reached. Check the connection and try again.";

/** Calls one of our JSON routes. It never throws. */
export async function send<T>(
  method: Method,
  url: string,
  body?: unknown,
  timeoutMs = 60_000,
  headers: Record<string, string> = {},
): Promise<Reply<T>> {
  try {
    const response = await fetch(url, {
      method,
      headers: body === undefined ? headers : { ...headers, "content-type": "application/json" },
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
    const data: unknown = await response.json();
    if (response.ok) return { ok: true, data: data as T };
    const { error, code, ...details } = data as { error: string; code: string };
    return { ok: false, status: response.status, code, error, details };
  } catch {
    return { ok: false, status: 0, code: "unreached", error: UNREACHED, details: {} };
  }
}

export type Sender = <T>(method: Method, url: string, body?: unknown) => Promise<Reply<T>>;

/** A `send` whose requests act once: one that is sent again because its outcome is unknown keeps its key. */
export function keyedSender(): Sender {
  let unsettled: { request: string; key: string } | undefined;
  return async <T>(method: Method, url: string, body?: unknown) => {
    const request = JSON.stringify([method, url, body]);
    // Not `randomUUID`, which browsers lack on plain http.
    const key =
      unsettled?.request === request ? unsettled.key : crypto.getRandomValues(new Uint32Array(4)).join("-");
    const reply = await send<T>(method, url, body, undefined, { "idempotency-key": key });
    // Even a refusal, such as "too many requests", says nothing of what an earlier try did.
    unsettled = reply.ok ? undefined : { request, key };
    return reply;
  };
}
