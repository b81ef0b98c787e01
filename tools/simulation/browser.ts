import http from "node:http";

/** A reply with a status other than 200. */
export class Rejected extends Error {
  constructor(
    readonly status: number,
    text: string,
  ) {
    super(`${status}: ${text.slice(0, 300)}`);
  }
}

// Not fetch, which costs several times the processor time, and the server shares the processor.
// With a timeout, the agent drops an idle connection just before the server's keep-alive does.
const agent = new http.Agent({ keepAlive: true, timeout: 120_000 });

/** One device without a screen: it keeps its cookies and calls the public routes. */
export class Browser {
  readonly cookies = new Map<string, string>();

  /** `address` may be changed, to fail over to another instance. */
  constructor(public address: string) {}

  /** Resolves when the reply's headers are in. */
  open(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<http.IncomingMessage> {
    const cookie = [...this.cookies].map(([name, value]) => `${name}=${value}`).join("; ");
    const headers = { cookie, "content-type": "application/json" };
    return new Promise((resolve, reject) => {
      let answered = false;
      const request = http.request(this.address + path, { method, headers, agent, signal }, (response) => {
        for (const line of response.headers["set-cookie"] ?? []) {
          const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
          this.cookies.set(name, value);
        }
        answered = true;
        resolve(response);
      });
      request.on("error", (error: NodeJS.ErrnoException) => {
        // As a browser does, when the server has just closed the idle connection that it picked.
        if (request.reusedSocket && error.code === "ECONNRESET" && !answered)
          resolve(this.open(method, path, body, signal));
        else reject(error);
      });
      request.end(body === undefined ? undefined : JSON.stringify(body));
    });
  }

  async text(method: string, path: string, body?: unknown): Promise<string> {
    const response = await this.open(method, path, body);
    let text = "";
    for await (const chunk of response.setEncoding("utf8")) text += chunk;
    if (response.statusCode !== 200) throw new Rejected(response.statusCode ?? 0, text);
    return text;
  }

  async json<T>(method: string, path: string, body?: unknown): Promise<T> {
    return JSON.parse(await this.text(method, path, body)) as T;
  }

  /** Holds an event stream open, as a page does, until the returned function is called. */
  async follow(path: string): Promise<() => void> {
    const response = await this.open("GET", `${path}/stream`);
    if (response.statusCode !== 200) throw new Rejected(response.statusCode ?? 0, path);
    response.on("error", () => {}).resume();
    return () => response.destroy();
  }

  async signIn(way: "password" | "pictures" | "card", credentials: object): Promise<this> {
    const csrf = await this.json<object>("GET", "/api/auth/csrf");
    await this.json("POST", `/api/auth/callback/${way}`, { ...credentials, ...csrf });
    return this;
  }
}
