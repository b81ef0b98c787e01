import fs from "node:fs";
import { freePort, Launch } from "@/tools/scripts/launch";

/** The processes that `parent` started. Linux only. */
export function childrenOf(parent: number): { pid: number; name: string }[] {
  return fs.readdirSync("/proc").flatMap((entry) => {
    try {
      const [, name = "", ppid] =
        /\((.*)\) \S (\d+)/.exec(fs.readFileSync(`/proc/${entry}/stat`, "utf8")) ?? [];
      return Number(ppid) === parent ? [{ pid: Number(entry), name }] : [];
    } catch {
      return [];
    }
  });
}

/** One Pipsum server, which can be killed and started again on the same port and data. */
export class Instance {
  private static readonly launches: Launch[] = [];
  launch!: Launch;
  readonly port: number;

  private constructor(readonly settings: Record<string, string>) {
    this.port = Number(settings.PORT);
  }

  static async on(data: Record<string, string>): Promise<Instance> {
    return new Instance({ ...data, HOST: "127.0.0.1", PORT: String(await freePort()) });
  }

  static async killAll(): Promise<void> {
    await Promise.all(Instance.launches.map((launch) => launch.stop("SIGKILL")));
  }

  /** Starts a command with this instance's settings, and does not wait for it. */
  run(args: string[], command?: string[]): Launch {
    const launch = new Launch(args, this.settings, command);
    Instance.launches.push(launch);
    return launch;
  }

  async runToEnd(...args: string[]): Promise<void> {
    const launch = this.run(args);
    if ((await launch.ended) !== 0) throw new Error(launch.output);
  }

  async start(): Promise<void> {
    this.launch = this.run(["start"]);
    await this.launch.ready();
  }

  async kill(victim: "launcher" | "web server" | "both"): Promise<void> {
    const webServer = childrenOf(this.launch.process.pid!).find(({ name }) => name.startsWith("next"));
    if (!webServer) throw new Error(`There is no web server to kill:\n${this.launch.output}`);
    if (victim !== "launcher") process.kill(webServer.pid, "SIGKILL");
    if (victim !== "web server") this.launch.process.kill("SIGKILL");
    await this.launch.ended;
  }
}
