import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { root } from "@/lib/cli/installation";
import { SETTING_NAMES } from "@/lib/cli/settings";

/** This checkout's command, unless PIPSUM_UNDER_TEST names an installed one. */
export const PIPSUM = [
  process.execPath,
  process.env.PIPSUM_UNDER_TEST ?? path.join(root, "bin", "pipsum.js"),
];

export async function freePort(): Promise<number> {
  const probe = net.createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as net.AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** One run of the `pipsum` command, for tests, drills and benchmarks. It inherits none of the caller's settings. */
export class Launch {
  readonly process: ChildProcess;
  /** The exit code, once the web server has ended too. Null after a signal. */
  readonly ended: Promise<number | null>;
  output = "";

  constructor(args: string[], settings: Record<string, string>, command: string[] = PIPSUM) {
    const unset = Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined]));
    this.process = spawn(command[0]!, [...command.slice(1), ...args], {
      cwd: os.tmpdir(),
      // Playwright sets FORCE_COLOR, and beside a NO_COLOR that makes Node print a warning.
      env: { ...process.env, ...unset, FORCE_COLOR: undefined, ...settings },
      stdio: ["ignore", "pipe", "pipe"],
    });
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        this.output += text;
        this.process.emit("output");
      });
    }
    this.ended = once(this.process, "close").then(([code]) => code as number | null);
  }

  /** Rejects, with all the output, if the command ends without printing it. */
  prints(text: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (!this.output.includes(text)) return;
        this.process.off("output", check);
        resolve();
      };
      this.process.on("output", check);
      check();
      void this.ended.then(() =>
        reject(new Error(`Pipsum ended before printing "${text}":\n${this.output}`)),
      );
    });
  }

  ready(): Promise<void> {
    return this.prints("Press Ctrl+C to stop.");
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    this.process.kill(signal);
    return this.ended;
  }
}
