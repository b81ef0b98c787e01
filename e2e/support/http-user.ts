import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import type { Server } from "./server";

/** Someone who talks to the server without a browser, keeping cookies as one would. */
export class HttpUser {
  readonly cookies = new Map<string, string>();

  constructor(readonly server: Server) {}

  /** Sends `body` as JSON, unless it is a string. Redirects are not followed. A test outruns the request rate, so it waits as told. */
  async send(
    method: string,
    path: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Response> {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(`http://127.0.0.1:${this.server.port}${path}`, {
      method,
      redirect: "manual",
      headers: { "content-type": "application/json", cookie, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line)!;
      this.cookies.set(name, value);
    }
    const refusal = response.status === 429 ? await response.clone().json() : null;
    if (refusal?.code !== "tooFast") return response;
    await sleep(refusal.retryAfterSeconds * 1000);
    return this.send(method, path, body, headers);
  }

  /** The reply of a call that must work. */
  async call<T = { id: string }>(method: string, path: string, body?: unknown): Promise<T> {
    const response = await this.send(method, path, body);
    const text = await response.text();
    expect(response.status, `${method} ${path}: ${text}`).toBe(200);
    return JSON.parse(text);
  }

  async csrf() {
    return this.call<{ csrfToken: string }>("GET", "/api/auth/csrf");
  }

  async signIn(way: "password" | "pictures" | "card", credentials: object): Promise<this> {
    await this.call("POST", `/api/auth/callback/${way}`, { ...credentials, ...(await this.csrf()) });
    return this;
  }
}
