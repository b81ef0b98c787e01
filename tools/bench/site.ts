import fs from "node:fs";
import path from "node:path";
import { withDatabase } from "@/lib/cli/open-database";
import { readSettings } from "@/lib/cli/settings";
import { backupName } from "@/lib/server/backup/format";
import { db } from "@/lib/server/platform/db";
import { HttpUser } from "@/tools/http-user";
import { freePort, Launch } from "@/tools/scripts/launch";
import { BusyChild } from "./child";
import { inBatches, timed } from "./measure";
import { readClasses, type SeededClass } from "./read-classes";
import { PASSWORD } from "./seed";

/** The settings that say where a server keeps its data. */
export type DataSettings = { DATA_DIR: string; DATABASE_URL?: string };

/** One production server, with its database and its simulated people. */
export class Site {
  readonly children: BusyChild[];
  /** Stored attempts that did not come from `children`: the seeded history, and answers given at shared tables. */
  otherAttempts = 0;
  /** By `performance.now()`. */
  startedAt = 0;
  private launch: Launch | null = null;

  private constructor(
    readonly data: DataSettings,
    private readonly port: number,
    readonly classes: SeededClass[],
    readonly prompts: number,
  ) {
    this.children = classes
      .flatMap((room) => room.students.map((student) => ({ room, student })))
      .map(({ room, student }, seed) => new BusyChild(this.newUser(), room, student, seed));
  }

  /** For a database that has been filled. */
  static open(data: DataSettings): Promise<Site> {
    return withDatabase(readSettings(data), async () => {
      const site = new Site(data, await freePort(), await readClasses(), await db().prompt.count());
      site.otherAttempts = await db().attempt.count();
      return site;
    });
  }

  /** The launcher's. It holds the embedded database, and the web server is its child. */
  get pid(): number {
    if (!this.launch?.process.pid) throw new Error("The site is not running.");
    return this.launch.process.pid;
  }

  newUser(): HttpUser {
    return new HttpUser({ port: this.port }, { waitsWhenTooFast: false });
  }

  /** Returns the milliseconds until it is ready. */
  async start(command?: string[]): Promise<number> {
    const settings = { ...this.data, PORT: String(this.port), HOST: "127.0.0.1" };
    const launch = new Launch(["start"], settings, command);
    this.launch = launch;
    this.startedAt = performance.now();
    return timed(() => launch.ready());
  }

  /** Stands in for today's backup, which the day's first start would make beside a measurement. */
  skipDailyBackup(): void {
    const folder = path.join(this.data.DATA_DIR, "backups");
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, backupName(new Date(), "daily")), "");
  }

  async seat(count: number, from = 0): Promise<BusyChild[]> {
    const children = this.children.slice(from, from + count);
    await inBatches(children, (child) => child.sitDown());
    return children;
  }

  teacherOf(room: SeededClass): Promise<HttpUser> {
    return this.newUser().signIn("password", { email: room.teacherEmail, password: PASSWORD });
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
