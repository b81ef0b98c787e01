import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test as base } from "@playwright/test";
import { middayZone } from "@/lib/server/testing/school-hours";
import { freePort, Launch, PIPSUM } from "@/tools/scripts/launch";
import { MIGRATED_FOLDER } from "./prepare";
import { HOST_NAME } from "./server-name";

// Optimising PGlite's WebAssembly costs more than a server that lives for a minute gains from it.
const COMMAND = [process.execPath, "--liftoff-only", ...PIPSUM.slice(1)];

export interface ServerOptions {
  env?: Record<string, string>;
  command?: "start" | "demo";
  /** Makes its own database, as on a new computer. That takes several seconds more than copying one. */
  firstStart?: boolean;
}

/** The production build, with a data folder and a port of its own. */
export class Server {
  readonly dataDir = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-e2e-"));
  readonly url: string;
  private launch?: Launch;
  private readonly settings: Record<string, string>;

  constructor(
    readonly port: number,
    private readonly options: ServerOptions = {},
  ) {
    this.url = `http://${HOST_NAME}:${port}`;
    this.settings = {
      HOST: "127.0.0.1",
      PORT: String(port),
      DATA_DIR: this.dataDir,
      PUBLIC_URL: this.url,
      // Daily backups and the made-up school go by the server's own day.
      TZ: middayZone(),
      ...options.env,
    };
  }

  /** All that it has printed since it last started. */
  get output(): string {
    return this.launch?.output ?? "";
  }

  /** The printed link that makes the first account, at `url`. */
  get setupLink(): string {
    const link = /first teacher account.*\n\s*(http\S+)/.exec(this.output)?.[1];
    if (!link) throw new Error(`No setup link was printed:\n${this.output}`);
    return this.url + link.slice(new URL(link).origin.length);
  }

  async start(): Promise<void> {
    this.launch = new Launch([this.options.command ?? "start"], this.settings, COMMAND);
    await this.launch.ready();
  }

  /** Returns the exit code. */
  async stop(signal?: NodeJS.Signals): Promise<number | null | undefined> {
    return this.launch?.stop(signal);
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.stop(signal);
    await this.start();
  }

  /** Runs another `pipsum` command with this server's settings, and returns what it printed. */
  async run(...args: string[]): Promise<string> {
    const command = new Launch(args, this.settings, COMMAND);
    if ((await command.ended) !== 0) throw new Error(command.output);
    return command.output;
  }

  async dispose(): Promise<void> {
    await this.stop();
    fs.rmSync(this.dataDir, { recursive: true, force: true });
  }
}

interface TestFixtures {
  /** Starts an empty server for this test alone. `baseURL` stays the shared one's, so go to its `url`. */
  startServer(options?: ServerOptions): Promise<Server>;
}

async function startedServer(options: ServerOptions = {}): Promise<Server> {
  const server = new Server(await freePort(), options);
  if (!options.firstStart) fs.cpSync(MIGRATED_FOLDER, server.dataDir, { recursive: true });
  await server.start();
  return server;
}

export const test = base.extend<TestFixtures, { server: Server }>({
  server: [
    async ({}, provide) => {
      const server = await startedServer();
      await provide(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  baseURL: async ({ server }, provide, testInfo) => {
    await provide(server.url);
    if (testInfo.status !== testInfo.expectedStatus)
      await testInfo.attach("server", { body: server.output.slice(-4000) });
  },

  startServer: async ({}, provide) => {
    const servers: Server[] = [];
    await provide(async (options) => {
      const server = await startedServer(options);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.dispose()));
  },
});

export { expect } from "@playwright/test";
