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
): Promise<Reply<T>> {
  try {
    const response = await fetch(url, {
      method,
      headers: body === undefined ? undefined : { "content-type": "application/json" },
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
