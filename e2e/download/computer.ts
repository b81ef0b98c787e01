import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect } from "@playwright/test";

const ARCHIVE = process.env.PIPSUM_ARCHIVE!;
export const IS_WINDOWS = ARCHIVE.endsWith(".zip");

const which = (name: string) => execFileSync("which", [name], { encoding: "utf8" }).trim();
const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

/** A console window: `script` gives the command a terminal, which Windows' Node under Wine cannot do without. */
class Window {
  private readonly terminal;
  private raw = "";
  readonly ended: Promise<number>;

  constructor(command: string[], cwd: string, env: NodeJS.ProcessEnv) {
    // Windows' cmd waits for its program after Ctrl+C. Wine's ends at once, so a shell keeps the terminal open.
    const start = IS_WINDOWS ? `trap '${which("sleep")} 60' INT;` : "exec";
    const line = `${which("stty")} cols 500; ${start} ${command.map(quoted).join(" ")}`;
    this.terminal = spawn(which("script"), ["-qec", line, "/dev/null"], { cwd, env });
    this.terminal.stdout.setEncoding("utf8").on("data", (text) => (this.raw += text));
    this.terminal.stdin.on("error", () => {});
    this.ended = once(this.terminal, "close").then(([code]) => code);
  }

  /** Wine draws a space by moving the cursor. */
  get text() {
    return stripVTControlCharacters(this.raw.replace(/\x1b\[(\d*)C/g, (_, n) => " ".repeat(Number(n || 1))));
  }

  async shows(text: string) {
    await expect.poll(() => this.text, { timeout: 180_000 }).toContain(text);
  }

  type(keys: string) {
    this.terminal.stdin.write(keys);
  }

  /** The terminal goes away, as when its window is closed. */
  async close() {
    this.terminal.kill("SIGKILL");
    await this.ended;
  }
}

/** A teacher's computer with a new account and no Node: this one, or Windows under Wine. */
export class Computer {
  private readonly disk = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-computer-"));
  private readonly home = path.join(this.disk, "José Ñ");
  private readonly prefix = path.join(this.disk, "wine");
  private readonly browserLog = path.join(this.disk, "opened");
  private readonly windows: Window[] = [];
  private readonly env: NodeJS.ProcessEnv;
  readonly dataDir: string;

  constructor() {
    // All that is on the PATH: a browser that notes what it is asked to open. Wine hands links to it too.
    const programs = path.join(this.disk, "programs");
    for (const folder of [programs, this.home]) fs.mkdirSync(folder);
    fs.writeFileSync(this.browserLog, "");
    const browser = `#!/bin/sh\necho "$1" >> ${quoted(this.browserLog)}\n`;
    fs.writeFileSync(path.join(programs, "xdg-open"), browser, { mode: 0o755 });
    this.env = { PATH: programs, HOME: this.home, SHELL: "/bin/sh", LANG: "C.UTF-8", HOST: "127.0.0.1" };
    this.dataDir = path.join(this.home, ".local/share/pipsum");
    if (!IS_WINDOWS) return;

    Object.assign(this.env, { WINEPREFIX: this.prefix, WINEDEBUG: "-all", USER: "José Ñ" });
    this.wine("winecfg", "-v", "win10");
    this.dataDir = path.join(this.prefix, "drive_c/users/José Ñ/AppData/Local/pipsum/Data");
  }

  private wine(...args: string[]) {
    execFileSync(which("wine"), args, { env: this.env, stdio: "ignore" });
  }

  /** Returns the folder. */
  unpack(name: string) {
    const folder = path.join(this.home, "Mis documentos é", name);
    fs.mkdirSync(folder, { recursive: true });
    if (IS_WINDOWS) execFileSync("unzip", ["-qo", ARCHIVE, "-d", folder]);
    else execFileSync("tar", ["-xf", ARCHIVE, "-C", folder]);
    return folder;
  }

  /** With no arguments, this is a double-click. */
  run(folder: string, args: string[] = [], settings = {}) {
    const starter = IS_WINDOWS ? [which("wine"), "cmd", "/c", "pipsum.cmd"] : ["./pipsum"];
    const window = new Window([...starter, ...args], folder, { ...this.env, ...settings });
    this.windows.push(window);
    return window;
  }

  /** The addresses that the browser was asked to open, the first first. */
  get opened() {
    return fs.readFileSync(this.browserLog, "utf8").split("\n").slice(0, -1);
  }

  /** Ends the launcher with no warning, as Task Manager does. */
  kill() {
    const { pid } = JSON.parse(fs.readFileSync(path.join(this.dataDir, "holder.json"), "utf8"));
    if (IS_WINDOWS) this.wine("taskkill", "/F", "/PID", String(pid));
    else process.kill(pid, "SIGKILL");
  }

  async dispose() {
    await Promise.all(this.windows.map((window) => window.close()));
    if (IS_WINDOWS) this.wine("wineboot", "--kill");
    fs.rmSync(this.disk, { recursive: true, force: true, maxRetries: 20 });
  }
}
