import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import type { Server } from "../support/server";

/** The classroom's wifi: a proxy that leads to one server and nowhere else, and can be cut. */
export class Network {
  /** Requests that the server failed, or had nothing for. */
  readonly failures: string[] = [];
  private isCut = false;
  private readonly proxy = http.createServer((request, response) => this.forward(request, response));

  constructor(private readonly server: Server) {}

  /** Returns the proxy's host and port. */
  async start(): Promise<string> {
    await once(this.proxy.listen(0, "127.0.0.1"), "listening");
    return `127.0.0.1:${(this.proxy.address() as AddressInfo).port}`;
  }

  /** The browser is not told, as when the wifi is up but carries nothing. */
  cut(): void {
    this.isCut = true;
    this.proxy.closeAllConnections();
  }

  mend(): void {
    this.isCut = false;
  }

  stop(): void {
    this.cut();
    this.proxy.close();
  }

  private forward(request: http.IncomingMessage, response: http.ServerResponse): void {
    const { method, headers, url = "" } = request;
    if (this.isCut || !url.startsWith(`${this.server.url}/`)) return void response.destroy();
    const path = url.slice(this.server.url.length);
    const onward = http.request({ host: "127.0.0.1", port: this.server.port, method, path, headers });
    onward.on("response", (reply) => {
      const status = reply.statusCode!;
      if (status === 404 || status >= 500) this.failures.push(`${status} ${method} ${path}`);
      response.writeHead(status, reply.headers).flushHeaders();
      pipeline(reply, response, () => {});
    });
    onward.on("error", () => response.destroy());
    request.pipe(onward);
  }
}
