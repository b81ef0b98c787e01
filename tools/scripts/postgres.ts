import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { freePort } from "./launch";

const run = promisify(execFile);
const DEBIAN = "/usr/lib/postgresql";

/** Debian keeps the server's programs off PATH, in a folder for each version. */
function program(name: string): string {
  const versions = fs.existsSync(DEBIAN) ? fs.readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => path.join(DEBIAN, version, "bin", name)).find(fs.existsSync) ?? name;
}

/** PostgreSQL refuses to run as root. */
export async function asOwner(command: string, ...args: string[]): Promise<string> {
  const line = process.getuid?.() === 0 ? ["runuser", "-u", "postgres", "--", command] : [command];
  const { stdout } = await run(line[0]!, [...line.slice(1), ...args], { cwd: os.tmpdir() });
  return stdout.trim();
}

/** A throwaway PostgreSQL server on loopback, for tests, drills and benchmarks. */
export class Postgres {
  readonly url: string;

  private constructor(
    private readonly folder: string,
    private readonly port: number,
    private readonly settings: Record<string, string>,
  ) {
    this.url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  }

  /** It has PostgreSQL's usual settings, except for those given, whose values cannot hold spaces. */
  static async create(settings: Record<string, string> = {}): Promise<Postgres> {
    const server = new Postgres(
      await asOwner("mktemp", "-d", "-t", "pipsum-postgres-XXXXXX"),
      await freePort(),
      settings,
    );
    await asOwner(
      program("initdb"),
      "-D",
      server.folder,
      "-U",
      "postgres",
      "-A",
      "trust",
      "-E",
      "UTF8",
      "--no-sync",
    );
    await server.start();
    return server;
  }

  /** Returns the URL of a new, empty database. */
  async createDatabase(name: string): Promise<string> {
    await run(program("createdb"), ["--maintenance-db", this.url, name]);
    return this.url.replace(/postgres$/, name);
  }

  pid(): number {
    return parseInt(fs.readFileSync(path.join(this.folder, "postmaster.pid"), "utf8"));
  }

  async start(): Promise<void> {
    const settings = Object.entries({ listen_addresses: "127.0.0.1", ...this.settings });
    const flags = settings.map(([name, value]) => `-c ${name}=${value}`);
    const options = `-p ${this.port} -k ${this.folder} ${flags.join(" ")}`;
    await asOwner(
      program("pg_ctl"),
      "start",
      "-D",
      this.folder,
      "-l",
      path.join(this.folder, "log"),
      "-o",
      options,
    );
  }

  /** "immediate" is a crash: the next start has to recover. */
  async stop(mode: "fast" | "immediate" = "fast"): Promise<void> {
    await asOwner(program("pg_ctl"), "stop", "-D", this.folder, "-m", mode);
  }

  async dispose(): Promise<void> {
    await this.stop("immediate").catch(() => {});
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}
