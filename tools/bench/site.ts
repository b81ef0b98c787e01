import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { prepareDatabase, withDatabase } from "@/lib/cli/open-database";
import { readSettings } from "@/lib/cli/settings";
import { db } from "@/lib/server/platform/db";
import { HttpUser } from "@/tools/http-user";
import { freePort, Launch } from "@/tools/scripts/launch";
import { BusyChild } from "./child";
import { inBatches, timed } from "./measure";
import { PASSWORD, seedClasses, type SeededClass } from "./seed";

/** The settings that say where a server keeps its data. */
export type DataSettings = { DATA_DIR: string; DATABASE_URL?: string };

/** One production server, with its database and its simulated people. */
export class Site {
  readonly children: BusyChild[];
  /** Stored attempts that did not come from `children`: the seeded history, and answers given in Chromium. */
  otherAttempts = 0;
  /** The longest wait for the embedded database while it made its daily backup. */
  backupPauseMs = 0;
  private launch: Launch | null = null;
  private startedBefore = false;

  private constructor(
    readonly data: DataSettings,
    private readonly port: number,
    readonly classes: SeededClass[],
    readonly prompts: number,
  ) {
    this.children = classes
      .flatMap(({ students }) => students)
      .map((student, seed) => new BusyChild(this.newUser(), student, seed));
  }

  /** `addHistory` gets the first class, and returns the number of prompts then stored. */
  static async create(
    data: DataSettings,
    classCount: number,
    addHistory?: (room: SeededClass) => Promise<number>,
  ): Promise<Site> {
    const settings = readSettings(data);
    return withDatabase(settings, async (url) => {
      await prepareDatabase(url, settings);
      const classes = await seedClasses(classCount);
      const site = new Site(data, await freePort(), classes, (await addHistory?.(classes[0]!)) ?? 0);
      site.otherAttempts = await db().attempt.count();
      return site;
    });
  }

  newUser(): HttpUser {
    return new HttpUser({ port: this.port }, { waitsWhenTooFast: false });
  }

  /** Returns the milliseconds until it is ready. */
  async start(command?: string[]): Promise<number> {
    const settings = { ...this.data, PORT: String(this.port), HOST: "127.0.0.1" };
    const launch = new Launch(["start"], settings, command);
    this.launch = launch;
    const elapsed = await timed(() => launch.ready());
    // The day's first start makes a backup, which must not run beside a measurement.
    if (!this.data.DATABASE_URL && !this.startedBefore) await this.waitOutBackup(launch);
    this.startedBefore = true;
    return elapsed;
  }

  private async waitOutBackup(launch: Launch): Promise<void> {
    const made = launch.prints("daily backup made").then(() => true);
    const probe = this.newUser();
    do {
      const waited = await timed(() => probe.text("GET", "/api/health"));
      this.backupPauseMs = Math.max(this.backupPauseMs, waited);
    } while (!(await Promise.race([made, sleep(50, false)])));
  }

  async seat(count: number): Promise<BusyChild[]> {
    const children = this.children.slice(0, count);
    await inBatches(children, (child) => child.sitDown());
    return children;
  }

  teacherOf(room: SeededClass): Promise<HttpUser> {
    return this.newUser().signIn("password", { email: room.teacherEmail, password: PASSWORD });
  }

  /** Resident memory of the launcher, which holds the embedded database, and of the web server. */
  megabytes(): number {
    const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
    const processes = rows.map((row) => row.trim().split(/\s+/).map(Number));
    const of = (root: number | undefined): number =>
      processes.reduce(
        (sum, [pid, parent, kilobytes = 0]) =>
          sum + (pid === root ? kilobytes / 1024 : parent === root ? of(pid) : 0),
        0,
      );
    return of(this.launch?.process.pid);
  }

  async stop(): Promise<void> {
    await this.launch?.stop();
    this.launch = null;
  }

  /** Stops the server, and returns how many verdicts it gave. Throws unless each is one stored attempt. */
  async stopAndCount(): Promise<number> {
    await this.stop();
    const stored =
      (await withDatabase(readSettings(this.data), () => db().attempt.count())) - this.otherAttempts;
    const verdicts = this.children.reduce((sum, child) => sum + child.verdicts, 0);
    if (stored !== verdicts)
      throw new Error(`${verdicts} verdicts were given, but ${stored} attempts are stored.`);
    return verdicts;
  }
}
