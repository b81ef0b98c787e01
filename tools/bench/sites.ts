import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { root } from "@/lib/cli/installation";
import { Launch } from "@/tools/scripts/launch";
import { Postgres } from "@/tools/scripts/postgres";
import type { Size } from "./seed";
import { Site, type DataSettings } from "./site";

export const DATABASES = ["postgres", "embedded"] as const;
export type Database = (typeof DATABASES)[number];
export type SiteName = `${Database}_${Size}`;

export function launchScript(file: string, settings: Record<string, string>): Launch {
  return new Launch([], settings, [process.execPath, path.join(root, "tools/scripts/run.js"), file]);
}

/** The benchmark's servers, in a temporary folder. */
export class Sites {
  readonly folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-bench-"));
  private readonly filled = new Map<SiteName, DataSettings>();
  private readonly opened = new Map<SiteName, Site>();
  private readonly filling = new Set<Launch>();
  private server: Promise<Postgres> | undefined;

  postgres(): Promise<Postgres> {
    return (this.server ??= Postgres.create());
  }

  async dataFor(database: Database, name: string): Promise<DataSettings> {
    const DATA_DIR = path.join(this.folder, name);
    if (database === "embedded") return { DATA_DIR };
    return { DATA_DIR, DATABASE_URL: await (await this.postgres()).createDatabase(name) };
  }

  /** Two at a time, the largest first. Nothing is measured meanwhile. */
  async fill(names: SiteName[]): Promise<void> {
    const isLarge = (name: SiteName): number => Number(name.endsWith("tenfold"));
    const waiting = [...new Set(names)].sort((a, b) => isLarge(b) - isLarge(a) || a.localeCompare(b));
    const fillInTurn = async (): Promise<void> => {
      for (let name; (name = waiting.shift());) {
        const [database, SIZE] = name.split("_") as [Database, Size];
        const data = await this.dataFor(database, name);
        const launch = launchScript("tools/bench/fill.ts", { ...data, SIZE });
        this.filling.add(launch);
        if ((await launch.ended) !== 0) throw new Error(`${name} could not be filled:\n${launch.output}`);
        this.filled.set(name, data);
      }
    };
    await Promise.all([fillInTurn(), fillInTurn()]);
  }

  /** Starts the server when it is first needed. */
  async get(name: SiteName): Promise<Site> {
    const known = this.opened.get(name);
    if (known) return known;
    const site = await Site.open(this.filled.get(name)!);
    this.opened.set(name, site);
    site.skipDailyBackup();
    await site.start();
    return site;
  }

  /** Stops every server. Returns the answers given, each of which was found stored. */
  async stopAndCount(): Promise<number> {
    let answers = 0;
    for (const site of this.opened.values()) answers += await site.stopAndCount();
    return answers;
  }

  async dispose(): Promise<void> {
    for (const each of [...this.filling, ...this.opened.values()]) await each.stop();
    await (await this.server)?.dispose();
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}
