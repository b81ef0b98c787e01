import http from "node:http";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";

/** A server on this computer. */
export interface LocalServer {
  port: number;
}

/** A reply with a status other than 200. */
export class Rejected extends Error {
  constructor(
    readonly status: number,
    request: string,
    text = "",
  ) {
    super(`${request} answered ${status}: ${text.slice(0, 300)}`);
  }
}

// With a timeout, the agent drops an idle connection just before the server would.
const agent = new http.Agent({ keepAlive: true, timeout: 120_000 });

/** Someone who calls the public routes without a browser, keeping cookies as one would. Redirects are not followed. */
export class HttpUser {
  readonly cookies = new Map<string, string>();

  /**
   * `server` may be changed, to move to another instance. Tests outrun the limit on requests, so by default a
   * request that was too fast waits and is sent again. A measurement turns that off, or it would time the wait.
   */
  constructor(
    public server: LocalServer,
    private readonly options = { waitsWhenTooFast: true },
  ) {}

  get origin(): string {
    return `http://127.0.0.1:${this.server.port}`;
  }

  /** The reply of a request that must work, as JSON. */
  async call<T = { id: string }>(method: string, path: string, body?: unknown): Promise<T> {
    return JSON.parse(await this.text(method, path, body)) as T;
  }

  /** The reply of a request that must work. */
  async text(method: string, path: string, body?: unknown): Promise<string> {
    const response = await this.open(method, path, body);
    let text = "";
    for await (const chunk of response.setEncoding("utf8")) text += chunk;
    if (response.statusCode === 200) return text;
    if (response.statusCode === 429 && (await this.waitIfTooFast(text))) return this.text(method, path, body);
    throw new Rejected(response.statusCode ?? 0, `${method} ${path}`, text);
  }

  /** Fetches a page that must work, compressed as a browser would have it, and drops it. */
  async visit(path: string, headers: object = {}): Promise<void> {
    const response = await this.open("GET", path, undefined, { ...headers, "accept-encoding": "gzip" });
    await finished(response.resume());
    if (response.statusCode !== 200) throw new Rejected(response.statusCode ?? 0, `GET ${path}`);
  }

  /** Any reply, for a test to look at. A `body` that is a string is sent as it is, so it can be malformed. */
  async send(method: string, path: string, body?: unknown, headers: object = {}): Promise<Response> {
    const response = await fetch(this.origin + path, {
      method,
      redirect: "manual",
      headers: { ...this.headers(), ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    this.keepCookies(response.headers.getSetCookie());
    const again = response.status === 429 && (await this.waitIfTooFast(await response.clone().text()));
    return again ? this.send(method, path, body, headers) : response;
  }

  /** Holds an event stream open, as a page does, until the returned function is called. */
  async follow(path: string, onText: (text: string) => void = () => {}): Promise<() => void> {
    const response = await this.open("GET", `${path}/stream`);
    if (response.statusCode !== 200) throw new Rejected(response.statusCode ?? 0, `GET ${path}/stream`);
    response
      .setEncoding("utf8")
      .on("error", () => {})
      .on("data", onText);
    return () => response.destroy();
  }

  csrf(): Promise<{ csrfToken: string }> {
    return this.call("GET", "/api/auth/csrf");
  }

  async signIn(way: "password" | "pictures" | "card", credentials: object): Promise<this> {
    await this.call("POST", `/api/auth/callback/${way}`, { ...credentials, ...(await this.csrf()) });
    return this;
  }

  /**
   * Resolves when the reply's headers are in. It avoids `fetch`, which takes several times the
   * processor time, because the benchmark shares the processor with the server that it measures.
   */
  open(method: string, path: string, body?: unknown, more: object = {}): Promise<http.IncomingMessage> {
    const json = body === undefined ? "" : JSON.stringify(body);
    const headers = { ...this.headers(), ...more, "content-length": Buffer.byteLength(json) };
    return new Promise((resolve, reject) => {
      let answered = false;
      const request = http.request(this.origin + path, { method, headers, agent }, (response) => {
        this.keepCookies(response.headers["set-cookie"]);
        answered = true;
        resolve(response);
      });
      request.on("error", (error: NodeJS.ErrnoException) => {
        // The server closed an idle connection just as it was reused. A browser also tries again.
        if (request.reusedSocket && error.code === "ECONNRESET" && !answered)
          resolve(this.open(method, path, body, more));
        else reject(error);
      });
      request.end(json);
    });
  }

  private headers(): Record<string, string> {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    return { cookie, "content-type": "application/json" };
  }

  private keepCookies(lines: string[] = []): void {
    for (const line of lines) {
      const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      this.cookies.set(name, value);
    }
  }

  /** False for the other kinds of 429, such as a sign-in that is locked after wrong tries. */
  private async waitIfTooFast(refusal: string): Promise<boolean> {
    const { code, retryAfterSeconds } = JSON.parse(refusal) as { code: string; retryAfterSeconds: number };
    if (code !== "tooFast" || !this.options.waitsWhenTooFast) return false;
    await sleep(retryAfterSeconds * 1000);
    return true;
  }
}
